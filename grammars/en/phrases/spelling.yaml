# One spelling for each word. Templates and lines both go through this, so "what's" also matches "what is".

endings: {s: be, m: be, re: be, ll: will, ve: have, d: would, nt: not, ing: ing, ly: ly}

spelling:
  {is: be, am: be, are: be, has: have, does: do,
   partyhost: party host,
   im: i be, ive: i have, youre: you be, youve: you have, hes: he be, shes: she be, theyre: they be, weve: we have,
   its: it be, thats: that be, whats: what be, whos: who be, wheres: where be, hows: how be, theres: there be,
   lets: let us, lemme: let me, gimme: give me, gimmie: give me, gonna: going to, wanna: want to, imma: i will,
   dont: do not, doesnt: do not, didnt: did not, isnt: be not, arent: be not, aint: be not, wasnt: was not,
   cant: can not, cannot: can not, wont: will not, havent: have not, hasnt: have not, wouldnt: would not,
   couldnt: could not, shouldnt: should not, shouldve: should have, whatd: what did, whod: who did, yall: you all,
   noone: no one, em: them, ur: your, wat: what, wot: what, goin: going, drinkin: drinking, thinkin: thinking,
   feelin: feeling, sittin: sitting, leavin: leaving, dealin: dealing, playin: playing, bettin: betting,
   nothin: nothing, correctamundo: correct,
   twas: it was, mhm: yes, vape: smoke, tis: it be, outta: out of, idk: i do not know, allin: all in,
   defo: definitely, secs: seconds, cig: cigarette, ciggie: cigarette, yessir: yes sir, yas: yes, shush: hush,
   penalise: penalize, quieten: quiet, swigs: sips, whiffed: missed, misdeal: new card, redeal: new card,
   feck: fuck, feckin: fucking, fecking: fucking, friggin: frigging, eejit: idiot, gobshite: idiot, drongo: idiot,
   strewth: blimey, jaysus: jesus, dinnae: do not, cannae: can not, nae: no, smoko: smoke, bevvy: drink, swig: sip,
   slurps: sips, slurp: sip, gulp: sip, dd: designated driver, thru: through, ppl: people, tonite: tonight,
   every1: everyone, pts: points, hr: hour, hrs: hours, cuppa: tea, takin: taking, havin: having, drivin: driving,
   afk: away, brb: hang on, teetotal: sober, ctrl: control, drunkest: most drunk}
