# Where one typed name ends and the next begins, when only spaces are between them. See also `title` in glue.yaml.

naming:
  # A word of the first list and then one of the second are one name, like Mary Jane.
  first-of-two: [mary, sarah, sara, anna, anne, betty, billy, bobby, peggy, john, jean, juan, jose, ana, marie, maria,
                 lily, ellie, emma, amy, sally, tommy, lucy, daisy]
  second-of-two: [jane, anne, marie, maria, lou, louise, beth, jo, joe, lee, rose, paul, may, mae, grace, luc, sue,
                  ray, pierre, carlos, lynn, jean]
  # These belong to the names on both sides of them.
  particles: [van, von, de, del, der, di, da, la, le, bin, ibn, mac, mc, the]
  # These belong to the name before them. One that is a first name too is asked about.
  surnames: [smith, jones, williams, brown, wilson, johnson, davies, davis, robinson, wright, thompson, evans, walker,
             white, roberts, green, hall, wood, clark, clarke, patel, khan, singh, miller, garcia, rodriguez, martinez,
             anderson, moore, harris, hill, hughes, edwards, turner, baker, adams, murphy, campbell, nguyen, chen,
             wang, wong, junior, senior, jr, sr, james, thomas, scott, lee, martin, lewis, taylor, ryan, kelly, george,
             jackson, morgan, kim, ali]
