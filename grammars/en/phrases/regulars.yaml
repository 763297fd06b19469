# What the host remembers from earlier evenings, and making it forget.

classes: [host.dialogue.setup.regular_intents]

intents:
  usual-rules:
    about: Bring back the house rules that this group had last
    label: our usual rules
    rarity: 3.5
    ruling: true
    say: [our usual rules]
    seldom:
      - (with|use|play|add|bring back|put back|let's (have|use|play)|we want) (our (usual|old|normal|regular) [house]|our house|the usual house|last (time's|week's) [house]) rules
      - (our (usual|old|normal|regular) [house]|the usual house|last (time's|week's) [house]) rules
      - "[the] same [house] rules [as] (last (time|week|night)|before|usual|always)"
      - "[the|our] [house] rules from last (time|week|night)"
  records:
    about: The group's best marks from earlier evenings
    label: records
    rarity: 3.5
    asks: true
    say: [what's the record]
    typed: [records]
    seldom:
      - (what's|what are|who (has|holds|has got)|tell us|read out|any) [the|our] [all time] (record|records|longest streak|best streak)
      - (our records|hall of fame)
  past-tally:
    about: The drinks of an earlier evening, which aren't told
    label: last time's score
    asks: true
    seldom:
      - (who (drank|had) [the] (most|least|fewest) [sips|drinks]|who (won|lost)|what (was|were) the (score|scores|tally)|how (much|many) [sips] did (we|{_name}) (drink|have)) last (time|week|night)
  who-is-known:
    about: Whose names the host has kept
    label: who do you know
    asks: true
    typed: [regulars]
    seldom:
      - (who do you (know|remember)|do you (remember|know) us|what do you (know|remember) about us|what do you remember|who are (the|your) regulars)
  forget-us:
    about: Delete every saved evening, name, house rule and record
    label: forget us
    rarity: 4
    checked: true
    say: [forget us]
    seldom:
      - forget (us all|all of us|[all] about us|everyone|everybody|everything [about us]|[all] our names|[all] (the|your) regulars|we were [ever] here)
      - (delete|erase|wipe|clear) (us|everything|[all] (our|the|your|my) (data|history|memory|names|records|saved (games|evenings)))
  forget-one:
    about: Take a name off the list. A regular can't be forgotten alone
    label: forget {guest}
    seldom: ["forget [about] {guest}"]
  same-but-for:
    about: As last time, with some of its players away, and perhaps others in their place
    starts: true
    ruling: true
    label: same as last time without {name} with {guest}
    also: ["(<as-before>|the usual) <leaving-out> {names} [and|but] (plus|with) {guests}"]
    seldom:
      - (<as-before>|the usual) [but|only|except] {names} <is-away>
      - (<as-before>|the usual) (<leaving-out> {names}|[but|only|except] {names} <is-away>) (and|but) {guests} (is|are) (here|in|playing|joining)
  same-people:
    about: Last time's players and house rules, for another game
    label: same people
    seldom: ["<as-before> [but|and] [a] (different|new|other|another) game"]
  stand-in:
    about: After "same as last time", a guest in another's seat
    label: "{guest} in place of {name}"
  same-with-a-stand-in:
    fragment: true
    whole: true
    means: stand-in
    after: [same]
    seldom:
      - "[with|except] {guest} [is] [playing|here|in] (instead of|in place of|replacing|replaces|in for) {name}"
      - (swap|switch|replace) {name} (for|with) {guest}

questions:
  always:
    answers: [usual-rules, records, past-tally, who-is-known, forget-us]
