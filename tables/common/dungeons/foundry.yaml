# themes.yaml explains these tables and the words in braces.
source: kitgen
tables:
  foundry-plots:
    - name: The Standing Order
      patron: the parish
      loot: In the hopper, waiting to be melted
      fall: >-
        A king ordered swords “until further notice”, and lost his war that week. The works ran out of ore
        long ago, and have started on other things.
      hook: >-
        Ploughs, hinges and a church bell have been dragged into the hill by night. The parish offers {reward}
        for the governor from the great engine.
      prize: the engine’s golden governor
      guardian: machines
      goal: Great Engine
      goal-map: gears; crates
      goal-text: >-
        Hammers rise and fall over a drift of swords. Two golden balls spin at the top, above a foreman with
        no face.
      goal-more: >-
        The {guardian} sorts visitors into fuel and ore. Handed the cancellation from room {means}, stamped,
        it stops the engine and asks for a reference. Otherwise, climbing to the governor costs {hurt} a
        round.
      means: Order Office
      means-map: desk; shelves
      means-text: Message tubes cover the wall. One has bulged, with a dead mouse sticking out of it.
      means-more: >-
        Behind the mouse is the king’s cancellation. It needs the RECEIVED stamp, which is in the desk and
        bites for {hurt} unless oiled. Then it will stop room {goal}.
      truths: >-
        The order to stop the works was sent, and stuck in a pipe; The foreman obeys anything that is properly
        stamped
      lies: The swords in the foundry are all enchanted; The machines cannot see you if you are wet
      after: Silence falls. Forty thousand swords are now lying unguarded, and two barons have heard.
    - name: The Bound Fire
      patron: the town under the hill
      loot: Set aside as its wages
      fall: >-
        {founder} hired a spirit of fire for a year and a day, then had every calendar in the works destroyed.
        It has worked out the date.
      hook: >-
        The hill is smoking and the wells run hot. The town has perhaps a week, and offers {reward} for the
        chain that holds the thing.
      prize: the white-gold chain
      guardian: elementals
      goal: First Furnace
      goal-map: fire; pillars
      goal-text: >-
        The furnace door has melted and run across the floor. What stands in the gap wears a thin, bright
        chain.
      goal-more: >-
        Metal armour burns its wearer here for {hurt} each turn. The {guardian} attacks anyone who looks like
        management. Shown the date on the calendar from room {means}, its contract ends and the chain drops.
      means: Apprentices’ Loft
      means-map: beds
      means-text: >-
        Hammocks hang above a stove. One apprentice was counting the days to freedom, and hid the evidence.
      means-more: >-
        Under a hammock is a clockwork calendar, still running. It is the only one in the works, and frees the
        prisoner in room {goal}.
      truths: >-
        No calendar was ever allowed inside the foundry; The fire in the great furnace is a prisoner with a
        grievance
      lies: A bucket of holy water will put the furnace out; The chain makes its wearer proof against fire
      after: The wells cool. The spirit owes the party one fire, of any size, anywhere.
    - name: The Perfect Casting
      patron: the bell-founders’ company
      loot: Stuck in the cooled spill
      fall: >-
        For a masterpiece they poured a metal that could take any shape, and forgot to tell it which. It has
        been trying things ever since.
      hook: >-
        Iron copies of dogs, gates and one postman have come down the hill, all slightly wrong. The
        bell-founders offer {reward} for the crucible that they come from.
      prize: the everlasting crucible
      guardian: oozes
      goal: Pouring Pit
      goal-map: vat; statues
      goal-text: >-
        Half-finished statues crowd the pit. The puddle round the crucible rears up, and has a try at your
        face.
      goal-more: >-
        The {guardian} copies whoever last hit it, and their allies must {save-spells} or strike the wrong
        one. Offered the mould from room {means}, it pours itself in with relief and sets as a small bell.
      means: Mould Store
      means-map: shelves; crates
      means-text: >-
        Clay moulds fill the racks, each ticked off in chalk. One, on a cushion, has never been used.
      means-more: >-
        It was made for the metal in room {goal}. It takes two to carry, and cracks if either is hit or runs.
        Wet clay from the floor mends it in a turn.
      truths: The living metal only wants to be told what to be; The masterpiece’s mould was never filled
      lies: >-
        The living metal is harmless while you stand still; Anyone whom the metal copies dies within the year
      after: >-
        The copies stop where they stand, the postman among them. Rung, the little bell makes any
        shape-changer show itself.
  foundry-factions:
    - name: the Seconds
      members: rejects
      names: machine-names
      loot: Among the spares
      folk: machines
      text: Castings that failed inspection and climbed out of the scrap bin.
      wants: the inspector’s PASSED stamp
      offers: any metal thing mended, nearly right
      find: An inspector’s punch, reading PASSED, has been kicked into a corner.
      lair: Scrap Bay
      lair-map: crates; rubble
      lair-text: >-
        Lopsided figures fit each other with spare limbs. Each has a red cross painted on its chest.
      lair-more: >-
        {leader} asks what is wrong with each visitor, and trusts those who have an answer. The flawless are
        taken apart to see how it is done.
      doing: limping along with a spare leg; hiding, badly, from an inspection
      rumour: The foundry’s rejects are alive, and touchy about it
    - name: the Worshipful Company
      members: guildsfolk
      names: dwarf-names
      loot: Under the anvil
      folk: diggers
      text: The builders’ heirs, come to reclaim their trade secrets.
      wants: the pattern book of {founder}
      offers: a weapon reforged overnight, to strike as if magical for a week
      find: A pattern book with tin pages has been left here under a brick.
      lair: Guild Lodge
      lair-map: anvil; beds
      lair-text: Aproned figures sit in order of seniority round an anvil with a cloth on it.
      lair-more: >-
        {leader} inspects the party’s gear and sighs. Anyone who has seen a trade secret must be sworn as an
        apprentice, for seven years, or blinded.
      doing: taking rubbings of a machine; exchanging a long handshake
      rumour: The smiths’ guild will kill to keep the foundry’s secrets
    - name: the Breakers
      members: breakers
      names: giant-names
      loot: In a boiler
      folk: brutes
      text: Scrap dealers who are stealing the works a bolt at a time.
      wants: the big spanner
      offers: anything from their heap, and a door removed
      find: A spanner as long as a leg leans here, with BIG scratched on it.
      lair: Breakers’ Yard
      lair-map: barrels; fire
      lair-text: >-
        Pipes, cogs and railings are heaped by weight. Something important is hissing where they came from.
      lair-more: >-
        {leader} offers a fair price for the party’s armour, and takes a refusal as haggling.
      doing: unscrewing something that holds up the roof; dragging a boiler
      rumour: Scrap thieves are taking the foundry apart from inside
    - name: the Hammer Oath
      members: smiths
      loot: In the hardship fund
      folk: zealots
      text: Ruined smiths, sworn to break every machine in the hill.
      wants: the great hammer that they call Old Reason
      offers: any one machine, lock or trap smashed for good
      find: A sledgehammer with a face painted on it has been bolted neatly to the floor here.
      lair: Cold Forge
      lair-map: anvil; rubble
      lair-text: >-
        Soot-masked figures sit among heaps of broken cogs. They have smashed their own stove, and are cold.
      lair-more: >-
        {leader} inspects the party for machinery, which includes crossbows and lanterns with hinges. Breaking
        one’s own earns a mask and a vote.
      doing: stalking a wheelbarrow; putting a clock on trial
      rumour: Hide your crossbow from the masked smiths in the foundry
  foundry-entrances:
    - name: Clocking Hall
      map: gears
      text: >-
        A rack of punched cards hangs by a clock with a slot. A sign reads 0 DAYS SINCE THE LAST ACCIDENT.
      more: >-
        Whoever punches a card is staff: machines hesitate a round before attacking them, and dock their pay.
        The latest cards are marked by {faction}.
    - name: Loading Dock
      map: crates
      text: A crane holds a crate over the way in. Drag marks, and one cart wheel, lead inward.
      more: >-
        A lever drops the crate for {harm} on whoever is below; {rival} mean to use it on the party’s way out.
        It is full of left gauntlets.
  foundry-rooms:
    - name: Pattern Loft
      map: shelves
      text: >-
        Wooden models of everything hang from the rafters: keys, cogs, a hand, a small horse.
      more: >-
        With the sand tray and a pound of lead, an hour’s work copies any key or seal that the party has seen.
        The copy works once.
    - name: Quenching Pools
      map: pool; barrels
      text: Three troughs are marked WATER, OIL and DRAGON. The third is nearly dry, and smoking.
      more: >-
        A blade dipped in the third deals an extra {hurt} on its next three hits, then shatters. There is
        enough for one.
    - name: Bellows Loft
      map: gears
      text: >-
        Leather bellows as big as a barn breathe slowly in and out. A nozzle can be swung towards any exit.
      more: >-
        Jumping on top sends a gale into the next room, putting out lights and flooring all there ({save-paralysis} to stay up).
    - name: Proving Range
      map: statues
      text: >-
        Dented breastplates stand on posts before a bolt thrower. One is unmarked, though the wall behind it
        is ruined.
      more: >-
        Missiles swerve round that plate and hit whoever is next to the wearer. The thrower has one bolt
        ({harm}) and is on wheels.
    - name: Canteen
      map: table
      text: An iron tea urn on legs hurries up, rattling its cups. It has been alone a long time.
      more: >-
        The tea is black, scalding and heals {hurt} once each. The urn follows the party from now on,
        rattling, unless given someone else to look after.
    - name: Slag Heap
      map: rubble; crystals
      text: >-
        Glassy slag is piled to the roof. Near the top, something gleams that was thrown out by mistake.
      more: >-
        Climbers must {save-breath} or slide down for {hurt}, loudly. The lightest of the party is safe if
        roped.
      loot: Near the top
    - name: Unfinished Colossus
      map: statue
      text: A bronze head, 12′ high, lies on its cheek. It asks whether the rest has come yet.
      more: >-
        It hears everything through the floor, and says where {faction} are now in return for having its nose
        scratched. It must not be told the truth.
    - name: Wire Mill
      map: gears; webs
      text: Bright wire fills the room like a cobweb. Someone hangs in the middle, keeping very still.
      more: >-
        {rival-member}, a spy for {rival}, will change sides to be cut down. Each wire cut at random whips for
        {hurt}; plucking them first finds the slack one.
    - name: Drawing Office
      map: desk; shelves
      text: >-
        Plans lie under glass: a self-sharpening plough, a flying boat, and one titled “Apology”.
      more: >-
        The last is a clockwork bird, and the parts are in the drawer. Built in a turn, it carries one message
        to anyone, and is always forgiven.
      loot: In the plan chest
    - name: Crucible Walk
      map: vat
      text: >-
        A ladle of metal, still molten, hangs from a rail. Moulds lie ready: a bridge plank, a bell and a door
        wedge.
      more: >-
        There is enough for one pour, which cools in a turn. Tipped on the floor, it blocks one exit for an
        hour and deals {harm}.
  foundry-pairs:
    - clue: Safety Notices
      clue-map: benches
      clue-text: >-
        A poster shows a cheerful smith with very few fingers: “Blue before red, or you’ll wake up dead. Then
        black.”
      clue-more: It gives the order of the valves in room {use}.
      use: Pressure Vault
      use-map: gears; chest
      use-text: >-
        A round hatch is held shut by steam. There are three valves: red, black and blue.
      use-more: >-
        Blue, red, black (room {clue}) opens it. Any other order scalds all within 10′ for {harm} ({save-breath} for half).
      loot: Behind the hatch
      rumour: The foundry’s vault is held shut by steam, and blue comes first
    - clue: Master’s Bench
      clue-map: anvil
      clue-text: >-
        A ring of wear shows how {founder} began each day: two light taps on the horn of the anvil, one heavy
        on the heel.
      clue-more: The same blows open the anvil in room {use}.
      use: Ceremonial Anvil
      use-map: anvil; pillars
      use-text: >-
        A silvered anvil stands under a drop hammer. It has a hairline seam, and a mallet on a chain.
      use-more: >-
        Two on the horn and one on the heel (room {clue}) open it. Other blows bring down the hammer:
        {save-breath} or take {harm}.
      loot: Inside the anvil
      rumour: The master smith’s savings are inside an anvil
  foundry-traps:
    - name: Rolling Mill
      map: gears
      text: >-
        The floor is a belt of iron slats, not moving. At its end are two rollers, and a suit of armour 12′
        long and very thin.
      more: >-
        Weight starts the belt: {save-breath} or take {harm}. A spike in the slats jams it, and there is a red
        handle by each exit.
    - name: Casting Floor
      map: rubble
      text: >-
        Channels in the sand floor are crusted grey. The air wobbles above some of them, and a boot sole is
        stuck to one.
      more: >-
        The crust is thin: anyone who hurries across must {save-breath} or take {harm}. Spit or water shows the
        cold path.
      loot: Set in a cold ingot mould
  foundry-omens:
    - text: A works whistle blows, and every machine pauses for a minute.
    - text: All loose iron slides an inch towards room {goal}.
    - text: A rivet drops from the roof, red hot.
