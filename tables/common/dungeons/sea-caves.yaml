# themes.yaml explains these tables and the words in braces.
source: kitgen
tables:
  sea-caves-plots:
    - name: The False Light
      patron: the harbour guild
      loot: On the bed of the pool
      fall: >-
        For thirty years {builders} lured ships onto the reef with a stolen lantern. Then they wrecked one
        that belonged to the sea itself.
      hook: >-
        The light is burning again, and two ships have struck this month. The harbour guild offers {reward}
        for the lantern, out and cold.
      prize: the wreckers’ moonstone lantern
      guardian: sea-beasts
      goal: Lantern Cave
      goal-map: water; boat
      goal-text: >-
        A pale light hangs over a deep pool, before a cleft that looks out to sea. It feels like the window of
        home.
      goal-more: >-
        The lantern is tied to the {guardian} in the pool. All who see it must {save-spells} or wade in. The
        pilot’s hood (room {means}) puts it out if thrown over it, and the beast then goes back to sea.
      means: Pilot’s Grave
      means-map: tomb
      means-text: A cairn of ballast stones is topped by a tarred leather hood, its eyeholes sewn shut.
      means-more: >-
        The hood’s wearer is blind, but cannot be lured; it also quenches the lantern in room {goal}. Take it
        without adding a stone to the cairn, and you are seasick for an hour.
      truths: The false light moves, as if something were wearing it; One pilot got past the reef blindfold
      lies: >-
        The light is a drowned bride’s, and she spares the unmarried; The caves are dry for a whole day at new
        moon
      after: >-
        Ships pass safely. The village that lived on what washed up faces a hungry winter, and knows whom to
        blame.
    - name: The Tide’s Wages
      patron: the fishwives
      loot: In the box, with the pearl
      fall: >-
        {founder} borrowed seven years of fair winds from the sea, pledging a pearl, and then hid the pearl.
        The sea sent a bailiff.
      hook: >-
        Each tide comes a hand higher up the village street. The fishwives have raised {reward} for whoever
        finds the pearl and throws it back.
      prize: the black pearl
      guardian: sea-beasts
      goal: Captain’s Strongroom
      goal-map: chest; water
      goal-text: >-
        A skeleton in a captain’s coat hugs an iron box on a rock. The water around it circles, though there
        is no current.
      goal-more: >-
        The {guardian} cannot open the box, and lets nobody else near. Shown the bond from room {means}, it
        waits while the box is opened, then escorts the bearer to the shore, very closely.
      means: Chart Room
      means-map: desk; shelves
      means-text: Charts hang in rotting swags. One, on sharkskin, shows no coast at all, and drips.
      means-more: >-
        Held to a shell, it reads itself aloud: it is the captain’s bond, and names its bearer as the sea’s
        agent. The bailiff in room {goal} honours it.
      truths: >-
        The old captain signed a bond with the sea, on sharkskin; The beast in the caves is there to collect a
        debt
      lies: The black pearl lets its owner command the tides; The captain got away, and keeps an inn inland
      after: >-
        If the pearl goes back, the tide drops and the nets come up full. If not, wells turn salt wherever the
        party sleeps.
    - name: The Borrowed Skin
      patron: an old fisherman
      loot: In the sea chest, under the furs
      fall: >-
        Their best trade was in the skins of seal-wives, who could not go home without them. The fence who
        kept the stock has outlived them all.
      hook: >-
        An old woman is walking into the surf each night and being thrown back. Her husband, who sold her
        sealskin fifty years ago, offers {reward} to have it again.
      prize: the silver sealskin
      guardian: fey
      goal: Fur Store
      goal-map: shelves; water
      goal-text: >-
        Wet pelts hang in rows, and each turns its empty face to the sea. Someone very old is brushing the
        best of them.
      goal-more: >-
        The {guardian} sells nothing, and slips into a skin to escape by water when half slain. It must honour
        the pawn ticket from room {means}, though it will try to hand over the wrong skin: the right one has a
        notched ear.
      means: Purser’s Hole
      means-map: desk; barrels
      means-text: >-
        Hundreds of corked bottles bob in a pool, each with a slip of paper inside. One keeps swimming against
        the rest.
      means-more: >-
        That one holds the pawn ticket for the skin in room {goal}: “Silver, left ear notched.” It dodges
        hands, but comes to anyone who hums.
      truths: >-
        The sealskins were pawned, not sold, and the tickets are still good; The keeper of the skins cannot
        break a written bargain
      lies: Anyone who puts on a sealskin can take it off again; The old woman only wants to die
      after: >-
        She goes without looking back. Thirty more old women come to the party’s door, one at a time, after
        dark.
  sea-caves-factions:
    - name: the Free Traders
      members: smugglers
      loot: In a keg marked Vinegar
      folk: outlaws
      text: Smugglers who only want a quiet place to keep brandy.
      wants: the ledger that names their customers
      offers: a boat, and no questions, on any night
      find: A ledger in oilskin lists brandy sold to every magistrate on the coast.
      lair: Brandy Hole
      lair-map: barrels; fire
      lair-text: >-
        Kegs make the walls, the table and the beds. A parrot challenges visitors in the voice of a customs
        officer.
      lair-more: >-
        {leader} assumes that the party are either buyers or the law, and has a price ready for both.
      doing: rolling kegs with muffled boots; arguing over a tide table
      rumour: Smugglers use the caves, and the magistrate is a customer
    - name: the Drowned Watch
      members: sailors
      loot: In the purser’s chest
      folk: dead
      text: Wrecked sailors, who cannot go off duty until they are relieved.
      wants: their ship’s bell
      offers: a turn of breathing water for each of the party, by a kiss
      find: A ship’s bell, green with age, lies here with a sock tied round its clapper.
      lair: Wreck of the Patience
      lair-map: boat; bones
      lair-text: >-
        Half a ship has been rebuilt here from driftwood. Its crew stand at their stations, streaming water.
      lair-more: >-
        {leader} asks what port this is. Told the truth, they weep; told a lie, they press the liar into the
        crew.
      doing: hauling on a rope that is tied to nothing; taking soundings of the floor
      rumour: Drowned sailors in the caves think that they are still at sea
    - name: the Low-Water Court
      members: courtiers
      names: strange-names
      loot: Below the line
      folk: sea-folk
      text: Sea people who hold that all below the tideline is theirs.
      wants: the coral comb stolen from their queen
      offers: safe conduct on this coast, and a pearl each
      find: A comb of red coral, with one long green hair in it, is lodged in a crevice.
      lair: Tidal Embassy
      lair-map: water; throne
      lair-text: >-
        A line of weed runs round the walls at chest height. Everything below it has been beautifully
        arranged.
      lair-more: >-
        {leader} claims whatever is below the line, including the party’s legs, but is willing to lease them
        back.
      doing: moving the tideline up a little; herding crabs
      rumour: The sea people respect anyone who haggles
    - name: the Preventive Men
      members: officers
      loot: Under seal, as evidence
      folk: brutes
      text: Hired to catch smugglers, never paid, and too stubborn to stop.
      wants: the boat’s flag that makes their seizures lawful
      offers: an armed escort for any goods on which duty has been paid
      find: A revenue flag lies here. It has been used to wrap fish.
      lair: Customs House
      lair-map: desk; crates
      lair-text: >-
        A striped pole bars a stretch of bare sand. Behind it, large figures in small hats sit on everything
        that they have seized.
      lair-more: >-
        {leader} asks if there is anything to declare. Whoever declares something pays a tenth of it. Whoever
        says no is searched, upside down.
      doing: prodding a rock pool for contraband; lying in wait, with their hats showing
      rumour: Always declare something to the officers in the caves
  sea-caves-entrances:
    - name: Shingle Mouth
      map: boat; rubble
      text: >-
        A rowing boat is drawn up on the stones. The weed on the walls grows higher than a tall man’s head.
      more: >-
        This cave floods for two hours in every twelve, starting {1d4+2} hours from now; the rest stay
        passable. The boat belongs to {faction}, and its bung is hidden under a stone.
    - name: Gull Stair
      map: bones; crates
      text: Wet steps end among fish boxes. A line of empty bottles hangs across the way at knee height.
      more: >-
        The bottles are an alarm set by {rival}. One holds a message in a child’s hand, asking to be rescued
        from lessons.
  sea-caves-rooms:
    - name: Figurehead Gallery
      map: statues
      text: >-
        Salvaged figureheads lean from the walls: queens, lions, a bishop. Their eyes are wet.
      more: >-
        Each tells how her ship died, at length. One that is promised a new ship will scream whenever her
        bearer is followed. She weighs as much as a child.
    - name: Blowhole
      map: well
      text: >-
        A round hole in the floor breathes in and out. The roof above it is scoured white, and has a ledge.
      more: >-
        Every tenth round it spouts, lifting anyone on a shield or plank to the ledge, and anyone else into
        the roof for {hurt}.
      loot: On the ledge
    - name: Rock Pools
      map: water; plants
      text: Clear pools hold tiny, exact copies of local villages, built by shrimps.
      more: >-
        What is done to a model happens faintly to the place: a breath is a gale. The shrimps have begun one
        of this room, with the party in it.
    - name: Net Loft
      map: webs
      text: Nets hang in curtains. In one, a seal is watching you with an intelligent, exasperated look.
      more: >-
        She is {person}, and cannot change shape while tangled. Freed, she scouts any water, and knows what
        {faction} want.
    - name: Cargo of Mirrors
      map: crates
      text: >-
        Crates of looking-glasses have burst on the rocks. Each piece reflects a ship’s hold, still afloat.
      more: >-
        An arm can reach through the largest and take one thing before the ship, forty years ago, strikes. A
        second try costs {harm}.
      loot: Within reach
    - name: Oyster Bed
      map: water
      text: Oysters as wide as shields gape in the shallows. One has a boot in it.
      more: >-
        They close on an arm for {hurt} and hold until tickled. Singing makes them all open wide for as long
        as the song is good.
      loot: In the third oyster
    - name: Castaway’s Cave
      map: beds; fire
      text: Eleven years are tallied on the wall. A ragged figure is laying a rock for dinner.
      more: >-
        {person} believes this is a desert island, and will not be told that the village is a mile off. Knows
        every exit from the neighbouring rooms, secret or not.
    - name: Whale’s Ribs
      map: pillars; bones
      text: A whale’s skeleton roofs the cave. A harpoon in its spine hums like a wet glass.
      more: >-
        Drawing the harpoon lets out the whale’s last song, which stuns all sea creatures within 100′ for a
        round. It can be done once more by striking it.
    - name: Glowing Shallows
      map: water
      text: Each step in the water bursts into blue light. Shining footprints lead away across the rock.
      more: >-
        Anything dipped glows like a candle for a day, wanted or not. The prints were left by {rival} and lead
        towards their lair.
    - name: Salting House
      map: barrels
      text: Barrels are marked HERRING, HERRING, HERRING and EXCISEMAN.
      more: >-
        The label is accurate. His warrant is still good, and would terrify any smuggler. The herring is ten
        days’ food.
      loot: In his hat
      size: pocket
  sea-caves-pairs:
    - clue: Tattooed Man
      clue-map: bones
      clue-text: >-
        A sailor’s body has been cured by the salt. On his chest are three anchors, with a kiss drawn on the
        one that has a broken fluke.
      clue-more: The anchors are in room {use}.
      use: Three Anchors
      use-map: water; rubble
      use-text: Three anchors lie on a ledge, their chains running taut into deep water.
      use-more: >-
        The broken one (room {clue}) hauls up a chest. The others slip, and their chains whip across the
        ledge: {save-breath} or take {harm}.
      loot: In the chest
      rumour: A sailor had the way to his savings tattooed on him
    - clue: Fiddler’s Corner
      clue-map: benches
      clue-text: >-
        A shanty is carved here, with its last line underlined: “And we’ll all come home on the ebb, my boys,
        and never on the flood.”
      clue-more: It is the answer to the shell in room {use}.
      use: Singing Shell
      use-map: plinth
      use-text: >-
        A conch as big as a barrel sings three lines of a shanty, and waits. Something glints far down its
        throat.
      use-more: >-
        Given the last line (room {clue}), it coughs up its hoard. A wrong line gets a blast of surf for
        {hurt}.
      loot: In the shell
      rumour: A shell in the caves pays anyone who can finish its song
  sea-caves-traps:
    - name: Smooth Sand
      map: bones
      text: The sand is perfectly flat. A hat lies in the middle, and the crabs go round by the wall.
      more: >-
        Quicksand: {save-paralysis} or sink, taking {hurt} each round from the third until roped out. The edges are
        firm.
      loot: Under the hat, an arm’s length down
    - name: Swivel Gun
      map: crates
      text: >-
        A tarpaulin covers something on a post. The opposite wall is pocked, and a fishing line glints across
        the floor.
      more: >-
        The line looses a spring gun full of nails: {save-breath} or take {harm}. It can be unshipped and fired
        once.
  sea-caves-omens:
    - text: The sea draws back from every pool at once, then returns.
    - text: A bosun’s whistle sounds from under the floor.
    - text: Crabs stream past, all going away from room {goal}.
