# Flavour for spellbooks found as treasure. A fate follows the former owner’s name. A margin note may be
# printed beside any spell, so it changes no rule and stays under 80 characters.
source: kitgen
tables:
  book-titles:
    - "The {book-adjectives} {book-kinds}"
    - "The {book-kinds} of {book-subjects}"
    - "The {book-adjectives} {book-kinds} of {book-places}"
    - "{book-approaches} {book-subjects}"
    - "{book-subjects} and {book-afterthoughts}"
    - "{book-counts} {book-lessons} for {book-readers}"
    - "{book-lessons} from {book-places}"
    - "What the {book-witnesses} {book-deeds}"
    - "The {book-witnesses}’s {book-kinds}"

  book-adjectives: [
    Amber, Ashen, Backward, Bitter, Borrowed, Brazen, Crooked, Drowned, Eleventh, Errant, Forbidden, Hollow,
    Humming, Lesser, Midnight, Moth-Eaten, Patient, Peacock, Salt-Stained, Scorched, Sleepless, Smuggled,
    Thrice-Burnt, Unfinished, Unquiet, Verdigris, Vermilion, Walled-Up, Whispering, Winter
  ]

  book-kinds: [
    Almanac, Bestiary, Breviary, Catechism, Codex, Companion, Compendium, Concordance, Daybook, Folio,
    Formulary, Grammar, Grimoire, Handbook, Herbal, Inventory, Ledger, Lexicon, Miscellany, Primer, Psalter,
    Register, Testament, Treasury
  ]

  book-subjects: [
    Bad Stars, Borrowed Light, Bottled Weather, Buried Bells, Cold Fire, Crossroads, Deep Wells,
    Distant Thunder, Empty Rooms, False Dawns, Hidden Stairs, Hungry Shadows, Knots, Lesser Moons,
    Locked Doors, Lost Hours, Mirrors, Old Bargains, Quiet Guests, Salt Circles, Second Shadows, Small Dooms,
    Smoke, Still Water, Stolen Names, Thin Places, Thresholds, Unlit Candles, Wandering Lights, Wrong Angles
  ]

  book-places: [
    Bittern Fen, Candle Street, Crow Abbey, Gallows Hill, Low Ombry, Nine Chimneys, Old Varrow, Saint Orrin’s,
    the Ash Coast, the Blind Tower, the Glass Desert, the Last Inn, the Leaning House, the Night Ferry,
    the Salt Stair, the Sunken School, the Under-Market, Winterwell
  ]

  book-approaches: [
    A Defence of, A Field Guide to, A Natural History of, A Plain Account of, A Warning Against, Against,
    An Apology for, Concerning, Conversations with, First Steps in, Forty Years Among, Further Trouble with,
    In Praise of, On the Care of, Second Thoughts on, The Proper Use of
  ]

  book-afterthoughts: [
    Other Comforts, Other Errors, Other Vanities, the Common Cold, the Law, What Came After, Why I Left
  ]

  book-counts: [
    Seven, Nine, Eleven, Thirteen, Nineteen, Forty, Ninety-Nine, Certain, Further, Easy
  ]

  book-lessons: [
    Cantrips, Cautions, Charms, Conjurations, Devotions, Exercises, Experiments, Lessons, Marvels,
    Meditations, Receipts, Whispers
  ]

  book-readers: [
    a Wet Afternoon, an Only Child, Long Sieges, the Condemned, the Hard of Belief, the Impatient,
    the Lately Cursed, the Left Hand, the Nervous, the Road, the Sleepless, Unwilling Heirs
  ]

  book-witnesses: [
    Bellringer, Comet, Crow, Ferryman, Gargoyle, Hangman, Hare, Heron, Lodger, Midwife, Mole, Moth, Scarecrow,
    Sexton, Toad, Widow
  ]

  book-deeds: [
    Buried, Confessed, Dreamed, Forgot, Knew, Left Out, Overheard, Owed, Saw Below, Wrote Down
  ]

  book-bindings:
    - It is bound in grey eelskin, and is never quite dry.
    - Its covers are two roof slates, hinged with wire.
    - It is bound in red velvet, worn bald where a thumb has worried it.
    - Its boards were cut from a door, and the keyhole is still there.
    - It is disguised as a treatise on drains.
    - A crossbow bolt has gone through the cover and stopped at the last page.
    - It is bound in goatskin with the hair on, and moults in spring.
    - Its brass clasp is shaped like two hands, which part reluctantly.
    - It is sewn into a tea cosy.
    - Its pages are birch bark, stitched with fishing line.
    - It trails a yard of chain, and a piece of the lectern.
    - It is bound in black silk that smells of a snuffed candle.
    - Its cover is a map of a coast that no sailor recognises.
    - It has been burnt at all four corners, on four separate occasions.
    - Its covers are beaten copper, green at the edges and warm in the middle.
    - It is wrapped in sailcloth and sealed with tar, and it floats.
    - Its spine is a real one, probably a pike’s.
    - It is written on the backs of unpaid bills, tied up with pink tape.
    - Moss grows on whichever cover faces north.
    - It is bound in white calfskin that takes no stain or fingerprint.
    - Its boards are tortoiseshell, and it is slow to open.
    - Something with a wide jaw has taken one bite out of the margin.
    - It folds out like a screen, to the length of a dining table.
    - Its cover is patchwork, cut from the robes of seven rivals.
    - It is bound in wasp paper, and hums if shaken.
    - A small, tarnished mirror is set in the cover, and runs a moment late.
    - It has three locks, all forced from the inside.
    - Its covers are cork, stuck with pins where beetles used to be.
    - It is bound in blue sharkskin, rough enough to strike a spark.
    - Its page edges are painted with a town that shows lit windows at night.
    - It is a child’s copybook, with ducks on the cover.
    - Its oak boards have put out one green shoot.
    - It is cased in rusty mail, and clinks when a page is turned.
    - Its cover is crusted with the wax of a thousand late nights.
    - It is bound in drumskin, and mutters in a thunderstorm.
    - Its leaves are thin horn, and must be held up to a flame.
    - It has been rebound so often that the covers are thicker than the text.
    - Its gilt title has been scraped off and written back in, more modestly.
    - It is bound in green baize from a gaming table, chalk marks and all.
    - Eleven ribbons mark its pages, and none stays where it is put.

  book-fates:
    - was last seen walking into the sea, dry.
    - went to answer a knock at the door of a room that had none.
    - is now a pear tree, and crops well.
    - died peacefully in bed, in three towns on the same night.
    - won an argument with a demon, and was invited home to continue it.
    - gave up magic for beekeeping, and will not say why.
    - fell upwards on a clear day in June.
    - was hanged for witchcraft, and complained about it for years.
    - left a note reading “Back in five minutes” a century ago.
    - shrank by an inch a day, and may still be somewhere in the binding.
    - married the north wind and moved away.
    - was eaten by a familiar, who still draws the pension.
    - stepped into a mirror to straighten a picture.
    - lost this book at cards, and seemed relieved.
    - is serving ninety years for what happened to the moon’s reflection.
    - grew younger until the college had to hire a nurse.
    - was struck by lightning indoors, twice.
    - stands in a market square, and is thought to be a fine piece of carving.
    - dug a cellar, then another beneath it, and has not yet stopped.
    - was outvoted by several copies and asked to leave.
    - sneezed during a long incantation, and is remembered by a lake.
    - retired to a tower that can be seen only from far away.
    - was sued by a ghost, and lost everything.
    - turned into a flock of starlings, and has never been all in one place since.
    - pawned this book to pay for a better one, which was hungry.
    - fell asleep under a hill and has asked not to be called.
    - read the last page first.
    - was carried off by an owl of ordinary size.
    - became invisible, and was gradually no longer invited to things.
    - is buried in four places, as a precaution.
    - followed a staircase that had not been there the day before.
    - choked on a fishbone, to the fury of several prophets.
    - traded names with a stranger, and was arrested within the hour.
    - burned with a green flame for nine days, dictating throughout.
    - was appointed court magician to a kingdom at the bottom of a well.
    - faded a little with each washing.
    - went to complain to the author, who had been dead for six hundred years.
    - left only a pair of boots, which are still warm.
    - was summoned by something else, in the middle of lunch.
    - is alive, well, and two days behind you.
    - will be born next spring, if the calculations hold.
    - walked into a painted landscape, and is a little further off each year.
    - took a vow of silence, and the village has been rebuilt.
    - was wrongly shelved in a great library and has not been found.

  margin-notes:
    - Works. Do not ask how I know.
    - Not indoors. Not again.
    - The third syllable is a cough.
    - Tried this at the wedding. We do not speak now.
    - My master took the credit for this one.
    - Easier sober, but less impressive.
    - The stain is only soup.
    - The stain is not soup.
    - Copied from a tomb wall, in some haste.
    - Eggs, lamp oil, chalk, apology for the miller.
    - Why does the cat always know?
    - See me after the eclipse.
    - Paid forty gold for this. Was robbed.
    - Saved my life at the ford. Ruined the hat.
    - Whoever keeps correcting my spelling, show yourself.
    - Tastes of pennies.
    - The diagram is upside down. Or I was.
    - Never in front of a bishop.
    - Practise on something that you do not love.
    - I did not write the note above.
    - Can be sung, but should not be.
    - Mother did this better.
    - Remember to look surprised.
    - Failed the examination on this. Twice.
    - Roll up your sleeves first. Silk is dear.
    - If you are reading this, I want my book back.
    - Elegant! Wish I had thought of it. Shall say I did.
    - The old edition has a ruder gesture.
    - Dreamed of this page before I ever saw it.
    - Less shouting needed than I first supposed.
    - The geese have not forgiven me.
    - Ask for payment beforehand.
    - Translated from the original screaming.
    - This page was not here yesterday.
    - Good for ending dinner parties.
    - The apprentice is expected to recover.
    - Banned in three cities. Popular in the fourth.
    - "Note to self: the other left."
    - I have been pronouncing it wrongly for thirty years.
    - Do not lend this page to Aldous.
    - Aldous was here.
    - Makes my teeth itch.
    - Day nine in the pit. Have at least learned this by heart.
    - The author was a fraud, but a fraud who could spell.
    - No substitute for running.
    - Somebody applauded. I was alone.
    - Looks best by candlelight.
    - The magistrate did not accept this as an excuse.
    - Try to keep a straight face.
    - Worth the eyebrows.
    - I was so young when I underlined this.
    - Won this from a hag. Suspect that she let me.
    - Smells of rain afterwards. I have come to like it.
    - Compare the version on the back of my door.
    - Not a cure for hiccups.
    - Check who is standing behind you.
    - The flourish at the end is pure vanity. Keep it.
    - A moth died on this word. Coincidence?
    - First cast on my birthday. Nobody came.
    - My rival calls this vulgar. My rival is a newt.
    - Explain to the porters first. They bolt.
    - Seven years to learn, and they said “Is that all?”
    - Do not think about herons. You will see why.
    - Would have been useful on Tuesday.
    - There is a shorter way, but I have seen who uses it.
    - The ink moved again. Have pinned it.
    - Taught this to a parrot. Deep regret.
    - Breathe, you fool.
    - For my successor, with sympathy.
    - Sounds very rude in Dwarvish.
    - Owe the innkeeper one ceiling.
    - If in doubt, blame the moon.
    - This is the one that they will remember me for.
    - Cross-reference with the page that I ate.
    - Wash hands before and, especially, after.
    - Grandmother used this, and she lived to be hanged at ninety.
    - Quite safe. (Later, in shakier ink) Fairly safe.
    - Must stop reading this aloud in my sleep.
    - A beginner’s spell, say those who have never tried it wet.
    - I miss having someone to show this to.
    - Have a second plan.
    - The dog left the room before I had even begun.
    - Lost a tooth, gained an insight.
    - Once more, and then I really shall stop.
    - Who has been pressing flowers in my grimoire?
    - Told the duke that it was very difficult. Do not undeceive him.
    - Rhymes, if you are from the coast.
    - Underlined in case I forget. Why is this underlined?
