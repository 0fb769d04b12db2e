# themes.yaml explains these tables and the words in braces.
source: kitgen
tables:
  mine-plots:
    - name: The Seam That Bled
      patron: the widows’ fund
      loot: In the night shift’s strongbox
      fall: >-
        They followed a warm red seam until it flinched. The owners ordered one more blast, and the night
        shift never came up.
      hook: >-
        Tremors are cracking the town above. The widows’ fund offers {reward} for the great drill bit, drawn
        out of whatever it is stuck in.
      prize: the diamond drill bit
      guardian: burrowers
      goal: The Wound
      goal-map: chasm; crystals
      goal-text: >-
        The far wall rises and falls. A drill is buried in it to the shaft, and something has come to feed on
        what runs out.
      goal-more: >-
        The {guardian} defends its meal. Drawing the bit takes three rounds, and each brings down rock for
        {hurt} ({save-breath}) unless the wall is first numbed with the poppy oil from room {means}.
      means: Surgeon’s Hut
      means-map: table; barrels
      means-text: >-
        A bone saw lies on a scrubbed table. The surgeon’s last note reads, “The patient is the hill.”
      means-more: >-
        A keg of poppy oil stands ready with a mop. It numbs the wall in room {goal}, or puts one creature
        that swallows it to sleep. There is enough for only one of these.
      truths: >-
        The deepest wall of the mine is warm, and has a pulse; The mine’s surgeon ordered enough poppy oil for
        an army
      lies: >-
        One more blast would open the richest seam in the world; The night shift ran off with the payroll
      after: >-
        The tremors stop. A hot spring breaks out in the market square, and the owners’ heirs want to reopen
        the mine.
    - name: The Last Shift
      patron: the town council
      loot: Behind the ingots, which are lead
      fall: >-
        When the roof began to go, {founder} locked the gates to keep the silver in. Ninety miners were on the
        wrong side.
      hook: >-
        Knocking is heard in every cellar in town, spelling out names. The council offers {reward} for the
        shift book, so that the ninety can be signed out.
      prize: the silver-bound shift book
      guardian: dead lords
      goal: Pay Office
      goal-map: desk; crates
      goal-text: >-
        Ingots are stacked into a wall. Behind it something in a fine coat is counting them, and keeps losing
        its place.
      goal-more: >-
        {founder} is {a-guardian} now, and sits on the shift book. The whistle from room {means} brings ninety
        shadows to queue for their pay: in three rounds they carry their employer off.
      means: Foreman’s Stand
      means-map: rubble; bones
      means-text: >-
        An arm in a foreman’s sleeve reaches from a rockfall, a hand’s breadth short of a brass whistle.
      means-more: >-
        The whistle ends the shift, if blown in room {goal}. Anywhere else it brings only a sigh from the
        walls. The hand would like to be shaken.
      truths: The mine’s gates were locked from the outside; The dead miners are waiting for the whistle
      lies: The knocking in the mine leads you to silver; The owner died trying to dig the miners out
      after: >-
        Ninety families find back pay on their doorsteps. It is missing from whatever silver the party carried
        out.
    - name: The Other Owner
      patron: the bank that holds the mortgage
      loot: In its bed of ingots
      fall: >-
        Then they broke into the far side of somebody’s hoard, and mined it for a month before the owner woke
        and did the accounts.
      hook: >-
        A bill has come up the shaft, for the silver and the interest, to be paid in townspeople. The bank
        offers {reward} for the creditor’s tally stick.
      prize: the notched silver tally
      guardian: dragons
      goal: Counting Cave
      goal-map: crystals; chest
      goal-text: >-
        Silver is stacked by year of minting. A scaled shape in spectacles is cutting one more notch in a long
        white rod.
      goal-more: >-
        The {guardian} hears any argument that has figures in it, and attacks at any other. Shown the survey
        from room {means}, it sees that it owes more in rent than it is owed, and surrenders the tally to
        settle.
      means: Surveyor’s Level
      means-map: desk
      means-text: >-
        A plumb line hangs dead still over a plan of the hill. Somebody has drawn a red ring on it and
        written, “Whose?”
      means-more: >-
        The plan proves that room {goal} lies ten feet inside the town’s land, and has for six centuries. It
        is too damp to lift until it has been dried for a turn over a low flame.
      truths: >-
        What lives under the mine has never been known to cheat; The last surveyor said that somebody was on
        the wrong side of the boundary
      lies: The creditor below will take copper if it is polished; The bill is a forgery by the bank
      after: The debt is void. The town now has a tenant, who expects the roof to be kept in repair.
  mine-factions:
    - name: the Claim Jumpers
      members: prospectors
      loot: Under the fire
      folk: outlaws
      text: Prospectors with a forged deed and real picks.
      wants: the assayer’s stamp, to make their deed good
      offers: blasting powder enough for one wall or one door
      find: The assayer’s steel stamp has been hammered into a crack here.
      lair: Jumpers’ Diggings
      lair-map: fire; crates
      lair-text: String and pegs divide the floor into claims the size of beds. Each has its own guard.
      lair-more: >-
        {leader} will sell the party a claim, salted that morning. Stepping over string without asking starts
        a fight; moving it starts one among themselves.
      doing: pacing out a boundary; panning a puddle, back to back
      rumour: Prospectors in the mine are selling claims that they do not own
    - name: the Knockers
      members: knockers
      names: gnome-names
      loot: In the gloves
      folk: diggers
      text: The hill’s first tenants, who warned the miners and were never thanked.
      wants: the silver pasty tin in which their tribute was left
      offers: three knocks before any danger, while the party is below
      find: A silver pasty tin, engraved FOR THEM BELOW, lies here trodden flat.
      lair: Knockers’ Parlour
      lair-map: table; crystals
      lair-text: Tiny, perfect pit props hold up nothing. The walls are hung with lost left gloves.
      lair-more: >-
        {leader} deals only with those who share food first. Whistling is a deadly insult, and they will say
        so once.
      doing: tapping the roof and shaking their heads; removing a pit prop, with a receipt
      rumour: Leave a crust for the knockers, and never whistle underground
    - name: the Union
      members: strikers
      loot: In the strike fund
      folk: dead
      text: Dead miners, on strike until conditions improve.
      wants: their lodge banner
      offers: a tunnel dug between any two neighbouring rooms
      find: A silk banner, UNITY IN DEPTH, is stuffed in a hole against the draught.
      lair: Picket Line
      lair-map: fire; benches
      lair-text: Grey figures warm their hands at a cold brazier. Their placards have rotted to sticks.
      lair-more: >-
        {leader} asks which side the party is on. Anyone carrying ore or a pick is a blackleg. Membership
        costs a copper, and is for ever.
      doing: marching with a blank placard; holding a vote by show of hands, some detached
      rumour: The dead in the mine attack only those who work
    - name: the Shareholders
      members: shareholders
      loot: In the reserve fund
      folk: zealots
      text: Ruined investors who came to look at their money, and now worship the dividend.
      wants: the prospectus, which is their scripture
      offers: a share certificate, and fanatical help with anything called a venture
      find: A gilt-edged prospectus, promising forty per cent, is plugging a drip here.
      lair: Annual Meeting
      lair-map: benches; plinth
      lair-text: >-
        People in the rags of good coats sit facing an empty strongbox. One rises to propose a vote of thanks.
      lair-more: >-
        {leader} takes the party for the directors and demands a report. Good news earns a feast of boiled
        boot. Bad news is put to the vote, with knives.
      doing: chanting last year’s figures; carrying a lump of coal on a cushion
      rumour: The people who lost their savings in the mine went down to look for them
  mine-entrances:
    - name: Lamp Room
      map: shelves
      text: >-
        Numbered hooks hold brass tallies. Most are missing, and have been for years. Seven hooks have no dust
        on them.
      more: >-
        Whoever takes a tally always knows the way back here. Whoever loses it hears their number called, all
        night. {faction} took the seven.
    - name: Winding House
      map: gears
      text: >-
        A rusted winch stands over the head of the incline. A finch, alive and cross, sits in a cage on the
        brake lever.
      more: >-
        The finch falls silent near poison, gas or the dead. It belongs to {rival}, who will know it anywhere.
  mine-rooms:
    - name: Pony Stalls
      map: cages; bones
      text: One stall is still bedded with clean straw. In it stands a blind white pony, impossibly old.
      more: >-
        She knows the mine, and refuses to enter any room with a trap. {faction} feed her and will come
        looking.
    - name: Flooded Winze
      map: water
      text: Green water fills a shaft. Thirty feet down, a lamp is burning.
      more: >-
        The lamp burns anywhere, for ever. It is in the fist of a drowned surveyor, who lets go only if handed
        something in exchange.
      loot: In the surveyor’s satchel
    - name: Ore Tubs
      map: crates; rubble
      text: >-
        Three iron tubs stand on rails, held by a single wooden chock. The rails run out by the nearest exit.
      more: >-
        A tub carries four to the next room in one round, and hits whatever is there for {harm}. Only the
        second has a brake.
    - name: Crystal Pocket
      map: crystals
      text: Crystals as long as swords hum in answer to any voice. Some still hold old conversations.
      more: >-
        Tapped, one repeats {leader} of {faction} planning to betray the next people who help. A snapped-off
        crystal records one minute.
      loot: Among the shards
    - name: Powder Store
      map: barrels
      text: NO FLAME, says the wall, in five languages and a picture. Kegs sweat in the dark.
      more: >-
        {1d3+1} kegs are sound: each deals {harm} within 10′, or opens any door. A naked light in here has a
        1-in-6 chance each round of proving it.
    - name: Shrine of the Deep Lady
      map: statue
      text: A saint carved from rock salt has been licked almost smooth. Candle stubs crowd her feet.
      more: >-
        A lick lets one see 10′ in the dark for a day, with a raging thirst. Breaking off a piece brings
        stones down on the thief for {hurt}.
    - name: Assay Bench
      map: table; shelves
      text: Scales, acids and crucibles lie under a grey fur of dust. One sample is chained down.
      more: >-
        It is a lump of ore that creeps towards the nearest gold, a foot a minute, and eats it. Two flasks of
        acid will each ruin a lock.
    - name: Pump Hall
      map: gears; water
      text: A beam engine stands knee-deep in black water, with a boot jammed in its gears.
      more: >-
        Pull the boot and the pump drains the room in a turn, with a noise that brings wanderers. The boot’s
        owner is on the bottom.
      loot: On the body
    - name: Fossil Wall
      map: bones
      text: The miners cut around a skull the size of a cart, and hung their coats on its teeth.
      more: >-
        Anyone who puts their head between the jaws remembers a warm sea, and can breathe water until they
        next sleep. The coats’ pockets are full.
      loot: In the coats
      size: pocket
    - name: Bat Roost
      map: chasm
      text: >-
        The roof seethes. Far above it shows a coin of daylight, and a rope hangs down to 15′ from the floor.
      more: >-
        It is a way out, for climbers. A bright light or a shout brings down the bats, who put out every flame
        in this room and the next.
  mine-pairs:
    - clue: Crib Room
      clue-map: benches
      clue-text: >-
        Knock codes are chalked over the lunch benches: one for stop, two for lower, three for raise, five for
        run.
      clue-more: The codes work the cage in room {use}.
      use: Blind Shaft
      use-map: well
      use-text: >-
        A chain goes down into the dark beside an iron pipe, dented from knocking. Something heavy is on the
        end.
      use-more: >-
        Three knocks (room {clue}) and unseen hands wind up a loaded skip. Hauling by hand is answered by a
        tug: {save-paralysis} or fall for {harm}.
      loot: In the skip
      rumour: Someone still works the hoist, if you know the knocks
    - clue: High-Grader’s Bunk
      clue-map: beds
      clue-text: >-
        A letter, never sent: “Dearest, our future is behind the prop with three notches. Not two! Two is
        holding the roof up.”
      clue-more: The props are in room {use}.
      use: Timbered Stope
      use-map: pillars
      use-text: A forest of pit props groans under the roof. Many are notched, low down.
      use-more: >-
        Behind the prop with three notches (room {clue}) is a hollow. Shifting any other drops rock for {harm}
        ({save-breath}).
      loot: In the hollow
      rumour: A miner hid years of stolen ore behind a pit prop
  mine-traps:
    - name: Firedamp
      map: bones
      text: >-
        Flames stretch tall and blue at the threshold. The walls are sooty, and nothing lives here, not even
        mould.
      more: >-
        A flame carried to the middle lights the gas: {harm} to all ({save-breath} for half). It is safe in
        the dark, or for an hour after a blast.
    - name: Rotten Staging
      map: rubble
      text: Planks cover the floor. A dropped pebble rattles between them for a long time.
      more: >-
        They bear one person at a time. Under two they give way: {save-breath} or fall for {harm}. The nail
        heads show where the sound beam runs.
      loot: At the bottom
  mine-omens:
    - text: Three knocks come from inside the rock, then dust.
    - text: An empty ore tub rolls past, uphill.
    - text: The props creak one after another, as if something were walking overhead.
