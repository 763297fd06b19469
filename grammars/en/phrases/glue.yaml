# The words around a move, by what they do to it. A word may be in several lists, and the longest phrase wins.
# Any word in none of them is a content word: a few of those beside a move make it talk.

glue:
  # FILLERS may stand anywhere and change nothing.
  # These are the commonest, and are listened for in front of a move or after it.
  before: [um, uh, okay, oh, and, well, yeah, right, so, shit, fuck, fuck it, alright, hmm]
  after: [please, then, mate, man, again, i think, i guess, maybe, i reckon, baby, dude, for me, obviously, sorry]
  filler:
    [er, erm, err, uhm, umm, uhh, hm, mm, mmm, ah, ahh, aw, aww, eh, ooh, oo, oof, ugh, argh, agh, ha, hah,
     haha, hahaha, heh, hehe, lol, lmao, huh, oi, yo, hey, hi, hiya, hello, evening, wow, whoa, woo, wahey, yay,
     phew, oops, whoops, ouch, meh, pfft, gah, boom, bam, ta da, aha, yikes, welp, "yes", yep, yup, yea, ya,
     aye, ok, kay, all right, righto, sure, fine, cool, great, nice, good, lovely, sweet, perfect, brilliant,
     now, anyway, like, just, really, literally, basically, honestly, seriously, obviously, clearly, definitely,
     deffo, absolutely, totally, surely, certainly, probably, prob, probs, prolly, perhaps, possibly, hopefully,
     apparently, sadly, unfortunately, finally, of course, for sure, for real, no doubt, easy, easily, simple,
     indeed, though, tho, innit, even, still, already, also, only, quick, quickly, real quick, to be honest,
     tbh, to be fair, you know, you know what, i tell you what, tell you what, i'm afraid, i suppose, i reckon,
     i dunno, i don't know, dunno, who knows, who cares, whatever, why not, what the hell, what the heck,
     let's see, let me see, let me think, look, listen, here goes, here we go, there we go, there you go, go on,
     come on, c'mon, hang on, hold on, wait, final answer, lock it in, fingers crossed, for the win, all day,
     all the way, for me, this time, right now, for now, no question, no idea, no clue, not sure, i'm not sure, i have no idea,
     i've no idea, i've got no idea, it's my lucky number,
     not gonna lie, isn't it, doesn't it, won't it, is it not, ain't it, or something, or whatever, or what, will you, would you,
     can you, could you, shall we, believe it or not, guess what, would you believe it, oh my days, for once,
     as usual, as always, as ever, a hundred percent, one hundred percent, hundred percent, thanks, thank you,
     cheers, ta, pls, plz, thx, excuse me, my bad, unlucky, bad luck, hard luck, tough luck, nice try, good try,
     good guess, close, so close, not quite, not even close, nearly, almost, well done, nice one, fucking,
     fuckin, fucks sake, for fuck's sake, fuck's sake, ffs, fuck me, fuck you, fuck off, fuck sake,
     fucking hell, the fuck, the hell, the heck, on earth, as fuck, fuck knows, god knows, screw it, screw you,
     sod it, sod off, piss off, bugger, bugger it, bollocks, balls, bloody, bloody hell, hell, heck, damn,
     damn it, dammit, goddamn, goddamnit, dang, darn, crap, shite, holy, god, my god, oh my god, omg, oh god,
     thank god, thank fuck, for god's sake, for christ's sake, for crying out loud, good lord, lord, christ,
     jesus, jeez, geez, gosh, blimey, crikey, freaking, frigging, flipping, effing, bleeding, sodding, wtf,
     yolo, dude, bro, bruv, bruh, brother, buddy, bud, pal, babe, babes, baby, love, darling, dear, hun, honey,
     sweetheart, sunshine, son, my son, sir, madam, boss, chief, champ, fam, lad, lads, guys, boys, girl, girls,
     folks, people, gang, team, friend, my friend, my man, my guy, my dude, my love, old boy, big man, mister,
     bastard, you bastard, bitch, bitches, dickhead, idiot, you idiot, muppet, you muppet, prick, wanker, twat,
     git, loser, losers, sucker, suckers, asshole, arsehole, motherfucker, fucker, sod, numpty, knob, bellend,
     genius, lucky, jammy, cheeky, let's say, poor, poor old, silly, stupid, useless, dumb, duh, obvs, machine,
     you stupid machine, soz, sadly not, a bit, a little, a little bit, a tad, a touch, a smidge, a hair,
     for a bit, for a while, for a sec, for a second, for a minute, for a moment, in fact, in that case,
     how the fuck, how the hell, what the fuck, by any chance, have fun, enjoy, good luck with that, that way,
     at all, from me, feels right, feels good, sounds good, sounds right, sounds fun, seems good, seems right,
     is my guess, is my answer, is my pick, is my call, is my shout, is the one, it must be, will do,
     is calling, of all things, all along, this round, this go, this turn, or die, or bust, and that's final,
     on this one, for this one, to start, to start with, as well, and that's it, and that's all,
     from now on, from here, from here on, from here on out, for the rest of the night, for the rest of the game,
     any more, anymore, after all, as it happens, if you must know, if you please, if you would, if you don't mind,
     if that's okay, if that's alright, if we can, if possible, if i'm honest, if you ask me, if i have to, i'd say,
     would ya, will ya, be a dear, do me a favour, do us a favour, can we, could we, i'm telling you, mind you,
     no arguing, no arguments, no excuses, off you go, fair enough, fair play, at last, y'all, you all, all things
     considered, is what we have, is what it is, is what i've got, is what i'm saying, what i've got here is,
     what we have is, what we've got is, on her own, on his own, by herself, by himself, surprise surprise,
     lo and behold, drum roll, here it comes, here you go, there you have it, call me crazy, trust me on this,
     to be safe, for luck, for a change, for a laugh, sounds like a laugh, sounds like fun, sounds like a plan, all the way down, shoot, darn it, rats, oh dear, dear me]
  host: [host, hey host, party host, computer, laptop, robot]
  # In front of a move, these make it replace the last one.
  i-said:
    [i said, no i said, i meant, no i meant, sorry, no wait, actually, i mean, wait no, no sorry,
     i meant to say, i actually said, i just said, i clearly said, i fucking said, correction, make that, what i said was, what i actually said was,
     what i meant was, change that to, change it to, change my guess to, that should be,
     it should be, my guess was, no he said, no she said, that should have been, you misheard it was,
     can i change to, can i change it to, can i change that to, my bad]
  # These replace an amount that has just been ruled. With one of `replacing` they also replace a move.
  remaking: [make it, make that]
  replacing: [instead]
  # In front of a card, these may correct the one that was just named.
  faltering: [wait, hang on, hold on, oops, whoops]
  "no": ["no", no no]
  # Between two moves, these make the second replace the first.
  correction:
    ["no", no no, nope, nah, naw, wait, no wait, wait no, no sorry, sorry, actually, i mean, i meant, i said,
     rather, or rather, make that, make it, scratch that, scrap that, hang on, hold on, oops, whoops, instead,
     change that to, change it to, on second thoughts, on second thought, second thoughts, my bad, tell a lie,
     i lied, fuck it, sod it, screw it, changed my mind]
  # Those of them that take back even a move of another sort.
  retraction:
    ["no", no no, nope, nah, naw, no wait, wait no, no sorry, i mean, i meant, rather, or rather, scratch that,
     scrap that, on second thoughts, on second thought, second thoughts, tell a lie, i lied, changed my mind]
  # Beside one of these, a last "no" takes nothing back.
  groan: [oh, ah, aw, god, oh god, ugh, argh]
  greeting: [hi, hiya, hello, hey, yo, evening, cheers, thanks, yes, ok, lol, haha]
  # Beside a name alone, these call out to that player.
  hailing:
    [thanks, thank you, cheers, ta, oi, hey, yo, hi, hello, come on, poor, poor old, well done, nice one,
     unlucky, bad luck, fuck you, fuck off, you idiot, you bastard, you muppet, for fuck's sake, love you,
     after you, look at, bless you, look, listen]
  # Whoever holds the card doesn't need these.
  hedging: [probably, surely, maybe, perhaps, possibly, hopefully, i think, i reckon, i guess]
  apology: [sorry, actually]
  stress: [actually]
  # Speech has no commas, so these start a clause.
  break: [but, because, cos, coz, cause, cuz, since, although, while, whilst, now that, seeing as, otherwise, before i, before we]
  reason: [because, cos, coz, cause, cuz, since, while, whilst, now that, seeing as, before i, before we]
  # So does this before a word in -ing, and this before a word that a clause can start with.
  purpose: [for]
  for-what: [that, this, his, her, their, your, not, a, an]  # Or before one of these, after an amount.
  sequel: [so]
  # After a ruling, a verb may follow these with no subject of its own.
  link: [and, but]
  # After one of those, these start a clause. So does a contrast between two names, numbers or cards.
  new-subject: [i, he, she, we, they, it, that, you, then, everyone, nobody]
  contrast: [not]
  determiner: [the, that, a, an, my]

  # LIGHT WORDS carry a move without saying what it is.
  light:
    [next round, next turn, next go, do i, do we, shall i, the, that, this, these, those, it, its, there, here, you, your, yours, one, ones, some, any, all, each, of,
     to, for, with, "on", in, into, from, as, than, out, "off", over, about, around, up, down, be, been, being,
     do, have, got, get, getting, will, shall, would, can, could, may, might, must, gotta, have to, got to,
     need, needs, want, wants, going, going to, go, goes, think, thinking, was thinking, reckon, reckons,
     suppose, believe, guessing, saying, feel, feels, feeling, sense, smell, seems, looks, sounds, bet, betting,
     fancy, take, taking, give, make, put, stick, sticking, lock, locking, call, calling, picking, choosing,
     trying, playing, chuck, chucking, throw, throwing, drop, dropping, lay, laying, slap, hit, keep, let, gut,
     instinct, heart says, says, tells, telling, money, answer, choice, final, first, second, third, next, turn,
     card, cards, number, suit, deck, game, round, lucky number, good old, old, big, little, fat, wee, bit, lot,
     lots, loads, much, way, miles, far, slightly, very, quite, pretty, too, such, kind of, sort of, kinda,
     more, else, other, same, thing, vibes, vibe, shot, stab, punt, wild, random, classic, safe, middle,
     straight, mighty, beautiful, tonight, today, yet, both, well and truly, us, them, anyway, try again,
     guess again, drink, sip, sips, afraid, using, use, how about, what about, show, vote, votes, nominate,
     dump, ditch, toss, shove, shoving, holding, hold, hiding, rid, fancies, plump, opt, settle, gamble,
     gambling, risk, chance, last chance, lean, leaning, hunch, predict, prediction, calls, screaming, bones,
     written, face, pop, whack, bung, sling, stay with, roll, rolling, riding, backing, send, bring, grab,
     lucky, magic, trusty, sneaky, humble, smells, lock in, locking in, guess i, sensing, winners, only ones,
     managed, open with, start with, split the difference, try my luck, know, deserves, problem, suffer,
     somewhere, jump, something tells me, house, at, by, till, until, after, before, under, between, every,
     another, top, apiece, heaps, tons, stacks, heap, ton, notch, swing, swing at, punt on, lead, lead with,
     earned, hereby, himself, herself, yourself, themselves, per person, per head, a head, on a limb, out on a limb,
     nudge, squeeze, the smart play, the safe bet, the way to go, crack at, spirits, universe, mood, in the mood for, up for it, how is about, paint, place, whole, entire, give it, stab at, shot at, punt at, go at, feeling about]
  self:
    [i, me, my, mine, myself, we, us, our, ours, let's, i said, no i said, i meant, no i meant, i meant to say,
     i actually said, i just said, i clearly said, i fucking said, i think, i reckon, i guess, for me]
  subject: [i, he, she]
  article: [a, an]
  list: [and, plus, also, as well as, along with]
  # After a short phrase, these show that the sentence goes on to something else.
  pointing: [your, there, here, about, into]
  # One of these may end a clause without going on to anything.
  trailing: [tonight, today, it, that, this, one, me, of, there, card]
  numbering: [number, like]
  either: [or, either, or maybe]
  # In front of a number, these make it a time or an amount.
  counting:
    [at, by, till, until, past, half, quarter, about, around, all, those, these, than, top, from, in, every,
     another, after, before, table, room, level, page, season, episode, aged, under, over, between, some,
     table for, turned, round, chapter, size, makes, minus, owe you, owe me, owes me, count to, counted to,
     drink, drinks, drunk, drank, takes, paid, give it, third, fourth, close with]
  # At the start of a clause, these make it a question.
  inverting: [is, do, did, has, can, could, will, would, shall]

  # CUES make a card word in their clause talk.
  denial:
    [not, never, neither, nor, no way, no chance, anything but, hardly, doubt, avoid, stop saying, no more,
     without]
  advice:
    [should i, should we, say, pick, try, guess, choose, go for, go with, just go, should, ought, better, trust me, you want,
     you need, tell, ask]
  memory:
    [was, were, had, said, knew, known, told, thought, guessed, picked, chose, went, came, saw, did, used to,
     would have, should have, could have, last time, last turn, last go, last game, earlier, ago, once, twice,
     always, every time, usually, ever, remember, keeps, gone, if, unless, whenever, imagine, hate, i love,
     favourite, favorite, so close with, close with]
  # After a card, these make it a reaction to the one that was turned.
  reaction: [i knew it, knew it, told you, i told you, i called it, typical, what are the odds, what are the chances, are you kidding, are you joking, are you serious, you're joking, you're kidding, unbelievable]
  # These leave only a guess standing: "I hope it's a seven" is one, and "I hope it's higher" is no hint.
  wishing:
    [hope, hoping, praying, pray, wish, please be, better be, let it be, begging, need it to be, want it to be,
     i bet it's, bet you it's, gonna be, will be, watch it be]
  others:
    [he, she, they, his, their, someone, somebody, everyone, everybody, nobody, no one, anyone, anybody]
  asking: [what if, what, who, whose, why, when, where, which, how, what time]
  idiom:
    [no way, no worries, no problem, no offence, no offense, no pressure, no shit, no kidding, no wonder,
     no comment, yeah right, as if, hurry up, shut up, what's up, bottoms up, cheer up, grow up, wake up,
     man up, throw up, threw up, throwing up, top up, top me up, fill me up, give up, messed up, fucked up,
     screwed up, show up, stand up, get up, clean up, washing up, budge up, move up, lighten up, keep up,
     catch up, up to, up for, you're up, calm down, sit down, settle down, lie down, down it, down in one,
     get it down, down the hatch, fell down, let down, high five, gimme five, give me five, take five,
     cloud nine, nine to five, seven eleven, ten out of ten, out of ten, twenty four seven, drama queen,
     yas queen, yes queen, slay queen, dancing queen, burger king, lion king, king size, king of the,
     queen of the, jack daniels, jack daniel's, jack and coke, jack shit, jack sparrow, union jack, ace ventura,
     my heart, your heart, his heart, her heart, heart attack, by heart, heart of, the club after, to the club,
     to a club, at the club, in the club, night club, join the club, fight club, golf clubs, in spades,
     spade a spade, what's wrong, wrong with, good luck, pass out, passed out, passing out, keep quiet,
     keep still, drink up, last week, last year, last night, yesterday, the other day, tomorrow, you look like,
     i feel like a, good shout, more like it, wait for, me mad, me crazy, me nuts, me insane, on shuffle,
     you two, these two, those two, lend me, are forever, if i were you, if i was you, stop it, quit it, what a,
     done for, up my sleeve, stay safe, would be nice, would be good, would be great]

  # CONTENT WORDS of some use.
  # Too common in talk to make a move of a clause that has anything else in it.
  weak:
    [high, low, less, back, stop, start, ready, done, pass, miss, deal, play, left, again, help, same, none,
     everyone, everybody, nobody, real, plain, normal, exactly, true, please, dealer, blind, rules, bigger,
     smaller, above, below, north, south, stay, turn, continue, bye, lady, duck, bullet, rocket, cowboy, dame,
     wrong, right, fine, enough, time, hand, score, break, him, her, up, down]
  # After a number, these make it a count.
  counted:
    [of them, of us, of you, of those, of these, of my, of his, of her, of your, more, times, o'clock, oclock,
     pm, ish, thirty, fifteen, forty, twenty, hundred, thousand, grand, k, percent, quid, people, sips, sip,
     cards, left, each, nil, out of, in a row, in the morning, foot, feet, star, year, hour, minute, day, week,
     guys, lads, girls, boys, miles, past, pack, for you, drink]
  # What a party talks about that is no part of any game.
  thing:
    [beer, beers, pint, pints, wine, vodka, gin, rum, whisky, whiskey, tequila, cider, lager, prosecco, coke,
     lemonade, tonic, juice, water, ice, lime, shots, bottle, bottles, cans, glass, glasses, mug, straw, opener,
     cocktail, cocktails, booze, coffee, tea, pizza, pizzas, crisps, chips, nachos, snacks, snack, food, kebab,
     burger, curry, dip, salsa, nuts, peanuts, cheese, cake, slice, slices, salt, sauce, popcorn, takeaway,
     dinner, lunch, breakfast, oven, fridge, freezer, kitchen, sink, bin, music, song, songs, tune, playlist,
     album, band, bass, track, radio, spotify, stereo, telly, tv, film, movie, netflix, football, match tonight,
     goal, phone, charger, battery, wifi, password, photo, picture, video, text, lighter, window, door,
     doorbell, heating, light, lights, lamp, fan, chair, sofa, couch, carpet, floor, shelf, stairs, upstairs,
     downstairs, garden, dog, neighbour, neighbours, neighbor, neighbors, landlord, mum, mom, dad, sister, wife,
     husband, girlfriend, boyfriend, ex, kids, work, job, office, school, uni, exam, rent, price, prices,
     pounds, dollars, bucks, euros, taxi, uber, cab, train, car, flight, holiday, wedding, birthday, weekend,
     morning, monday, tuesday, wednesday, thursday, friday, saturday, sunday, minutes, mins, hours, days, weeks,
     months, years, o'clock, shirt, shoes, jacket, coat, dress, hair, ring, gym, shop, pub, bar, town, weather,
     voice, standards, life, what time, smoking, drink number, texting, nephew, niece, bank, army, tattoo,
     christmas, pool, beach, chairs, dogs, cats, season, the match, joke]
  # A question with one of these in it is for the host, even if it isn't understood.
  topic:
    [card, cards, deck, rule, rules, game, turn, guess, guesses, sip, sips, dealer, suit, suits, round, blind,
     bet, bets, hand, score, points, allowed, win, lose, shuffle, joker, jokers, variation, variations]
  # The first word of a name of two.
  title:
    [big, little, lil, wee, tall, short, small, tiny, old, young, fat, skinny, crazy, mad, drunk, posh, ginger,
     other, new, baby, uncle, auntie, aunt, aunty, cousin, grandma, grandpa, granny, nana, mr, mrs, ms, miss,
     dr, doctor, sir, lady, lord, captain, professor, dj, mc, saint, st, king, queen, prince, princess,
     scottish, irish, welsh, french, english, aussie]
  seat: [player, seat]

  # WORDS THAT MATTER, like names, numbers and cards: left over beside a move, they stop it being acted on.
  whole-table: [everyone, everybody]
  excluding: [nobody, no one, none, except, apart from, other than, excluding]
  qualifying: [leaving out, double, triple, twice, between them, between you, to share, shared, split, each time, every time, unless,
               every round, every turn, per round, per turn, instead of]
  # A ruling is made at once, so these stop it from anywhere in the line.
  conditional: [if, unless, whenever, next round, next time, next turn, next go, later, in a bit, should i, should we,
                shall i, do i, do we, what if]
  # Beside a name or a number, these make an order of what would be a remark.
  ordering: [give, take, miss, missed, misses, skip, skips, drinks, drinking, driving, sober, leaving, leaves, sitting,
             cap, limit, deals, dealing, matched, swap, owes, takes, gets]
  unit: [sip, sips, each, apiece]
  # After a name, these make the move that player's word.
  reporting: [says, reckons, thinks, guesses, goes, picks, calls]
  # After a ruling, these add nothing to it.
  timing: [tonight, today, too, both, all, them, us, yet, game, the game, this game]
  # Beside a name, these say that nothing changes for that player.
  unchanged: [staying, stays, still playing, still in, still here, still drinking, alone, none for, nothing for,
              go easy on]
  # With one of these left over, an amount is not to be added.
  lessening: ["off", less, fewer, back, down, away, minus, remove, removed, refund, deduct, deducted, subtract, dock,
              docked, cancel, cancelled, scrub, reduce, overcharged, too many, from]
