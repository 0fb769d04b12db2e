# themes.yaml explains these tables and the words in braces.
source: kitgen
tables:
  gaol-plots:
    - name: The Last Prisoner
      patron: an officer of the Crown
      loot: In the corner, marked Effects
      fall: >-
        An amnesty emptied every cell but one. The warders drew lots for who should stay to guard it, and then
        all ran.
      hook: >-
        A new-found paper shows that the last prisoner was innocent. The Crown offers {reward} to have the
        fetters struck off and brought back, quietly.
      prize: the star-iron fetters
      guardian: giants
      goal: Cell Number One
      goal-map: cages; pillars
      goal-text: >-
        Chains run from every wall to a shape that has grown to fit its reputation. It asks what year it is.
      goal-more: >-
        Sixty years of being called a monster have made it {a-guardian}. It can reach all but the corners.
        Read the pardon (room {means}) to the end, three rounds, and it dwindles to an old clockmaker.
      means: Dead Letter Office
      means-map: shelves; desk
      means-text: >-
        Sacks of prisoners’ post were never delivered. One envelope has a royal seal and the note
        “Insufficient postage.”
      means-more: >-
        It is the pardon for room {goal}. It cannot be lifted until a copper coin is put in the tin.
      truths: >-
        The last prisoner’s pardon was sent, and never arrived; The prisoner becomes whatever people call it
      lies: The last prisoner ate the warders; The fetters are all that holds the roof up
      after: The clockmaker remembers who really did it, and that family now sits very near the throne.
    - name: The Endless Assize
      patron: the mayor
      loot: In the box for fines
      fall: >-
        {founder} tried the warders for laxity, then the clerks, then the jury. With nobody left to convict,
        the court has begun sending out for more.
      hook: >-
        Summonses are arriving in town, and those named walk into the hill in their sleep. The mayor, who has
        just had one, offers {reward} for the judge’s gavel.
      prize: the ebony gavel
      guardian: dead lords
      goal: High Court
      goal-map: throne; benches
      goal-text: >-
        Sleepwalkers fill the dock. Above them sits a wig with something under it, already writing the
        sentence.
      goal-more: >-
        The judge is {a-guardian}, and hears one speech from each visitor before attacking. Faced with the
        receipt from room {means}, it must try itself, and hands the gavel to the prosecution.
      means: Evidence Store
      means-map: shelves; crates
      means-text: >-
        Tagged knives, ladders and pies fill the racks. One box is marked NOT RELEVANT in the judge’s own
        hand.
      means-more: >-
        It holds a receipt for a bribe, signed {founder}: one goose. It is enough to bring down the court in
        room {goal}.
      truths: >-
        The old judge once took a bribe, and kept the receipt; The court below must hear anyone who asks to
        speak
      lies: Pleading guilty gets you off with a fine; Burning a summons breaks its hold
      after: >-
        The sleepers wake and go home. Every sentence that the court ever passed is void, including several
        deserved ones.
    - name: The Hangman’s Holiday
      patron: the matron of the infirmary
      loot: In the hangman’s box of fees
      fall: >-
        One night the hangman arrested Death for loitering, and a wizard on the staff made the charge stick.
        The staff have been afraid to let the prisoner go ever since.
      hook: >-
        The sick for ten miles round the gaol cannot finish dying, and the infirmary is a dreadful place. The
        matron offers {reward} for the key to the deepest cell.
      prize: the hangman’s bone key
      guardian: dead lords
      goal: Deepest Cell
      goal-map: cages; throne
      goal-text: >-
        A thin, patient figure sits behind bars, doing a jigsaw. In front of them sits the hangman, who should
        have died long ago and shows it.
      goal-more: >-
        The hangman is {a-guardian} now, and dreads what the prisoner will say. Anything slain in this room
        rises in a turn with 1 hp. Shown the note from room {means}, the hangman weeps and unlocks the cell.
      means: Censor’s Desk
      means-map: desk; shelves
      means-text: >-
        Prisoners’ letters lie in heaps, cut to lace. One, on black-edged paper, has blunted the scissors.
      means-more: >-
        It is to the hangman in room {goal}: “No hard feelings. It will not hurt. D.” Whoever carries it casts
        the shadow of a much thinner person, and animals avoid them.
      truths: >-
        The prisoner in the deepest cell bears no grudge, and once wrote to say so; The old hangman is more
        frightened than wicked
      lies: Whoever frees the prisoner will be the first to go; No wound taken in the gaol can kill you
      after: >-
        The infirmary is quiet by morning. The prisoner thanks each of the party by name, and mentions that
        there is no hurry.
  gaol-factions:
    - name: the Lifers
      members: lifers
      loot: Under a window box
      folk: outlaws
      text: Convicts’ heirs, born inside, who think that the outside is a punishment.
      wants: the master key, to lock the front door
      offers: a way past any one lock, and a tattoo that proves friendship
      find: A great key, worn smooth and far too big for any door but the first, hangs on a nail.
      lair: The Old Wing
      lair-map: beds; fire
      lair-text: >-
        The cells have curtains, and window boxes of mushrooms. All the locks are on the inside now.
      lair-more: >-
        {leader} asks what the party did to be put outside, and is sorry for them. Trade is in candle ends;
        theft is the only crime.
      doing: walking in a circle for exercise; passing a parcel along on a string
      rumour: People live in the old gaol by choice
    - name: the Turnkeys
      members: warders
      names: machine-names
      loot: In the property locker
      folk: machines
      text: Warders that were built not to be bribed, and whose count is one short.
      wants: the roll of prisoners, to correct the count
      offers: an escort, and the title of Official Visitor
      find: The roll of prisoners lies here. One name is in it twice.
      lair: Guardroom
      lair-map: table; cages
      lair-text: >-
        Heavy figures stand before a board of numbers. One number is ringed so often that the wood has worn
        through.
      lair-more: >-
        {leader} needs one more prisoner and does not mind who. A convincing dummy would do until the next
        count, in an hour.
      doing: trying every door twice; counting the party, and starting again
      rumour: The gaol’s warders are one prisoner short, and not fussy
    - name: the Tunnel Committee
      members: tunnellers
      names: gnome-names
      loot: In the vaulting box
      folk: diggers
      text: They broke in by mistake while escaping from somewhere else.
      wants: their compass
      offers: a crawlway between any two neighbouring rooms
      find: A compass made from a needle and a cork floats in a mug here.
      lair: Tunnel Head
      lair-map: rubble; barrels
      lair-text: A choir practises loudly around a vaulting box. Everyone’s trousers are leaking earth.
      lair-more: >-
        {leader} denies that there is any tunnel. Told that the front door is open, the committee suspects a
        trick and may turn nasty.
      doing: scattering earth, casually; carrying bed boards and whistling
      rumour: Something is tunnelling under the gaol, in circles
    - name: the Society for Improvement
      members: reformers
      loot: In the collecting tin
      folk: zealots
      text: Prison visitors who ran out of prisoners, and now make their own.
      wants: their founder’s book of improving tracts
      offers: soup, bandages and a character reference that any court will believe
      find: A book of tracts lies here. Half its pages have been torn out for pipe lights.
      lair: Reading Room
      lair-map: benches; desk
      lair-text: >-
        Mottoes are stitched on every wall. Smiling people in grey look up from knitting what seem to be
        straitjackets.
      lair-more: >-
        {leader} asks each visitor what led them astray. A good sad story earns soup. Anyone who claims to be
        innocent needs a long stay.
      doing: whitewashing a rat; singing encouragement through a keyhole
      rumour: The kind people in the gaol are the ones to run from
  gaol-entrances:
    - name: Reception
      map: desk; benches
      text: >-
        A height chart, an ink pad and a row of pigeonholes. A sign says LEAVE ALL HOPES AND SHARP OBJECTS.
      more: >-
        A weapon left in a pigeonhole appears in its owner’s hand when they next cry for help. {faction} check
        the holes daily.
    - name: Visitors’ Grille
      map: cages
      text: >-
        A rusted grille has been bent wide. Ribbons are tied along it, each with a name and a date of release.
      more: >-
        Untie a ribbon and a faint figure walks out past you, nodding; it leaves one true rumour in your head.
        {rival} object to this.
  gaol-rooms:
    - name: Treadmill
      map: gears
      text: A wheel with forty steps turns an axle that goes into the wall. A dial shows 999,960.
      more: >-
        Forty more turns, ten minutes’ hard work for three people, complete somebody’s sentence. A hatch drops
        open with their effects.
      loot: In the hatch
    - name: Oubliette
      map: well
      text: >-
        A grating in the floor. A voice below says that it is quite all right, and not to go to any trouble.
      more: >-
        Everyone forgets {person} on looking away. Hauled up, this is a perfect spy, if the party writes a
        note to remind themselves.
    - name: Forger’s Cell
      map: beds; desk
      text: A window with a view of the sea has been painted on the wall. The curtains move.
      more: >-
        The painted sill holds real things, and one person can hide behind the painted curtain. Enough paint
        is left for one small door, which works once.
    - name: Condemned Cell
      map: table
      text: >-
        A table is laid for one, with a hot dinner: exactly what the first to enter would have chosen.
      more: Eating it heals {harm}. The next blow that hits the diner does its greatest possible damage.
    - name: Gallows Shop
      map: plinth; crates
      text: Sandbags dangle from a practice beam. One coil of rope on the floor keeps untying itself.
      more: >-
        It hanged an innocent, and has sworn off knots. It is 50′ long, comes when called, and holds fast by
        gripping, if it approves of the errand.
    - name: Laundry
      map: vat
      text: Striped suits hang stiff above a copper. One warder’s uniform is among them, shrunk.
      more: >-
        Anyone in stripes is kin to convicts and quarry to warders. The uniform fits the smallest of the
        party, and its whistle brings wanderers.
      loot: Sewn into a hem
      size: pocket
    - name: Tapping Pipes
      map: cages
      text: A pipe runs through a row of cells. It is tapping, and the alphabet is scratched beside it.
      more: >-
        The other end is with {faction}, where a bored sentry will swap three answers for three, and takes the
        party for a friend.
    - name: Governor’s Aviary
      map: cages; plants
      text: Wicker cages hold starlings, descended from those that heard the interrogations.
      more: >-
        They chorus “I did it”, “It’s under the third stone” and “Not the feet”. A caged one repeats whatever
        it overhears.
      loot: Under the third stone
    - name: Iron Cabinet
      map: tomb
      text: An upright iron case has a painted, smiling face. It is humming a tune.
      more: >-
        The spikes were sold long ago. It is the one safe place to sleep, and a lonely spirit inside will keep
        watch in return for conversation.
    - name: Exercise Yard
      map: circle
      text: A ring is worn ankle deep in the floor, under a painted sky. One painted cloud has a hinge.
      more: >-
        Stepping into the rut compels a turn of trudging ({save-spells}). The cloud is 15′ up, and hides an
        escaper’s cache.
      loot: Behind the cloud
  gaol-pairs:
    - clue: Tally Cell
      clue-map: beds
      clue-text: >-
        Days are scratched in fives over every wall. One bundle has six strokes, and beside it: “Chapel. Kneel
        where I knelt. No. 6.”
      clue-more: It points to a stall in room {use}.
      use: Prison Chapel
      use-map: benches; altar
      use-text: Numbered stalls like upright coffins face the pulpit, so that no sinner can see another.
      use-more: >-
        The kneeler of the sixth (room {clue}) lifts out. Any other stall locks on its occupant for a sermon
        of three turns; breaking out brings wanderers.
      loot: Under the kneeler
      rumour: A jewel thief was strangely fond of chapel
    - clue: Warders’ Mess
      clue-map: table
      clue-text: >-
        Standing orders hang on the wall. The ninth: “The confiscations cage is opened by two officers, back
        to back, who do not trust each other.”
      clue-more: It describes the locks in room {use}.
      use: Confiscations
      use-map: cages; chest
      use-text: A cage of valuables has a handle on either side of its gate, each shaped like a hand.
      use-more: >-
        Two people must turn them, back to back, each voicing a real doubt about the other (room {clue}).
        Otherwise the hands crush for {hurt}.
      loot: In the cage
      rumour: Everything taken from the prisoners is still in one cage
  gaol-traps:
    - name: The Open Cell
      map: cages
      text: >-
        One cell stands invitingly open, with a purse on the bunk. The groove in its threshold is bright with
        oil.
      more: >-
        Lifting the purse drops a gate ({save-breath} or take {harm}) and rings for wanderers. A bench under
        the gate holds it.
      loot: In the purse
      size: pocket
    - name: Dead Line
      map: bones
      text: >-
        A white line is painted a yard from the walls. All the bones are on the far side of it, below a row of
        slots.
      more: >-
        Crossing the line looses bolts: {save-breath} or take {harm}. Keep to the wall, hands on head, and
        nothing stirs.
  gaol-omens:
    - text: Doors slam one after another, coming closer, and stop one short.
    - text: A tin cup is dragged along bars.
    - text: A voice calls the roll, and pauses after a name that the party knows.
