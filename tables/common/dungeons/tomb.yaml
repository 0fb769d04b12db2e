# themes.yaml explains these tables and the words in braces.
source: kitgen
tables:
  tomb-plots:
    - name: The Unfinished Funeral
      patron: the sextons of three villages
      loot: Among the grave goods
      fall: >-
        The mourners fled a plague before the last rite was sung. {founder} has lain awake ever since, neither
        reigning nor dead.
      hook: >-
        The dead of three villages will not stay buried while their sovereign waits. The sextons offer
        {reward} to whoever ends the funeral and brings out the death mask as proof.
      prize: the sovereign’s death mask
      guardian: dead lords
      goal: Lying-in-State
      goal-map: tomb; pillars
      goal-text: >-
        A masked figure lies on a bier among candles that burn without shortening. Its fingers drum on the
        stone.
      goal-more: >-
        {founder} rises as {a-guardian} and asks who is chief mourner. Sing the last verse (room {means})
        through, three rounds without being struck, and the body falls to dust. Its fists disagree with its
        wishes.
      means: Cantor’s Rest
      means-map: desk; bones
      means-text: >-
        A skeleton in a singer’s collar sits against the wall, both hands pressed over its own mouth.
      means-more: >-
        Between its teeth is a strip of vellum with the last verse of the funeral, which ends the vigil in
        room {goal}. Promise aloud to sing it and the hands drop. Pull them away and it screams: roll for
        wanderers.
      truths: >-
        The funeral in the old tomb was never finished, and the cantor still has the last verse; The masked
        sovereign wants nothing so much as sleep
      lies: >-
        Whoever puts on the death mask commands all the dead below; The plague still lives in the tomb’s air,
        so breathe through vinegar
      after: >-
        The village dead lie quiet. Within a month two noble houses claim the mask, and both call the party
        thieves.
    - name: The Wrong Body
      patron: a doubting scholar
      loot: Behind the throne
      fall: >-
        {founder} bribed a servant to be buried under the royal name and slipped away to live for ever. The
        servant has found out what was promised and never paid.
      hook: >-
        A scholar doubts that the royal line is royal, and will pay {reward} for the signet from the body’s
        hand. So will the family, to drop it down a well.
      prize: the royal signet
      guardian: dead lords
      goal: False Sovereign’s Vault
      goal-map: throne; statues
      goal-text: >-
        A corpse in robes too long for it sits enthroned. It has a gardener’s hands, and has scratched out
        every royal name in reach.
      goal-more: >-
        It is {a-guardian} now, and takes all visitors for the heirs. Called by its own name and paid its wage
        (room {means}), it gives up the signet and begs to be buried under an apple tree.
      means: Paymaster’s Niche
      means-map: desk; shelves
      means-text: >-
        Clay tablets list every labourer’s wage. One has been turned to face the wall, with a purse behind it.
      means-more: >-
        It reads: “To {person}, gardener, for lying still: one silver penny a year.” The purse holds the first
        penny. The name and the penny content the thing in room {goal}.
      truths: The body in the royal vault has calluses; One wage in the tomb’s accounts was never paid
      lies: >-
        The sovereign’s signet opens every lock in the tomb; The thing on the throne cannot harm anyone who
        kneels
      after: >-
        The true {founder} is still alive somewhere, hears that the signet has surfaced, and sends for it.
    - name: The Royal Pet
      patron: the drovers’ guild
      loot: In its basket
      fall: >-
        A favourite kitten of some foreign kind was sealed in with the rest. Nobody had asked how large they
        grow, or how long they live.
      hook: >-
        Something comes out of the barrow at dusk, takes an ox and leaves the head on the mayor’s doorstep.
        The drovers offer {reward} for its collar.
      prize: the ruby collar
      guardian: pets
      goal: Royal Bedchamber
      goal-map: beds; bones
      goal-text: >-
        A state bed has been clawed to feathers. What lies across the foot of it has one eye open, and a
        collar sunk deep in its neck.
      goal-more: >-
        The {guardian} outgrew its collar long ago, and the pain makes it savage. Fed from its own dish and
        called by name (room {means}), it lies still for the three rounds that the buckle takes.
      means: Keeper’s Cubby
      means-map: shelves; bones
      means-text: >-
        Padded gloves hang on the wall in rising sizes, each pair more shredded than the last. A gold dish
        lies upside down.
      means-more: >-
        The dish is engraved BUTTON. Any meat served in it, with that name, gentles the beast in room {goal}.
        Dropped or struck, it rings like a dinner bell and brings wanderers.
      truths: >-
        The beast of the barrow was once small enough to sit on a lap; The beast leaves heads on doorsteps
        because it wants to be praised
      lies: The beast is the old sovereign, changed by a curse; The beast is afraid of fire
      after: >-
        Eased of its collar, Button follows the party at a distance, and leaves presents outside their inn.
  tomb-factions:
    - name: the Crowbar Company
      members: robbers
      loot: In the pension fund
      folk: outlaws
      text: Tomb robbers with a charter, shares and a pension fund.
      wants: their lost survey of the tomb
      offers: two porters and a warning of every trap that they know
      find: A survey of the tomb in a waxed tube, stamped with a crowbar, has rolled against the wall.
      lair: Robbers’ Camp
      lair-map: fire; crates
      lair-text: >-
        Grave goods stand sorted into lots, each with a chalked price. Someone is frying onions on a
        ceremonial shield.
      lair-more: >-
        {leader} offers newcomers a half share each, on a contract that makes them go first through every
        door.
      doing: sounding the walls with mallets; carrying a stone cat, and quarrelling over its weight
      rumour: A licensed gang of robbers went into the tomb and is hiring
    - name: the Household
      members: servants
      loot: In the plate cupboard
      folk: dead
      text: Servants buried alive to wait on the dead, still at their duties.
      wants: the dinner gong, without which no shift can end
      offers: livery that the tomb’s other dead will not touch
      find: A small bronze dinner gong lies here, wrapped in a sack to keep it quiet.
      lair: Servants’ Hall
      lair-map: table; beds
      lair-text: >-
        Dry figures polish spoons that are worn as thin as leaves. A rota on the wall has one very long day on
        it.
      lair-more: >-
        {leader}, the steward, asks whether visitors are guests or staff. Guests are disarmed and fed dust.
        Staff may go anywhere if they carry a tray.
      doing: sweeping footprints away, backwards; bearing an empty tureen in procession
      rumour: The tomb’s servants let anyone pass who looks busy
    - name: the Lineal Heirs
      members: heirs
      loot: In the best coffin
      folk: zealots
      text: Distant cousins who have moved in to be near their inheritance.
      wants: the family tree that proves their claim
      offers: a written title to one tenth of everything here
      find: A family tree on calfskin, much corrected, is folded small in a crack.
      lair: Heirs’ Parlour
      lair-map: coffins; table
      lair-text: >-
        Coffins serve as sofas. Every object in sight has a label with a name on it, and most have two.
      lair-more: >-
        {leader} sees the family nose in one of the party. That cousin is embraced, given the best coffin, and
        marked down for an accident.
      doing: labelling the furniture; measuring a doorway for a wardrobe
      rumour: The sovereign’s descendants live in the tomb and poison each other
    - name: the Department of Antiquities
      members: antiquaries
      loot: In a crate marked Duplicates
      folk: mages
      text: Scholars who regard looting as theft unless it is numbered.
      wants: the only copy of their catalogue
      offers: a reading of any inscription, and a receipt that makes plunder lawful
      find: A fat catalogue, bristling with slips, has been used here to level a slab.
      lair: Site Office
      lair-map: desk; crates
      lair-text: >-
        String divides the floor into squares. Someone is excavating a sandwich with a very small brush.
      lair-more: >-
        {leader} asks visitors to stand still and be numbered. Whatever has a number belongs to the
        Department, and may be called for later.
      doing: drawing a doorway, stone by stone; arguing over which way up a pot goes
      rumour: Scholars in the tomb will pay for anything broken, if you say where it lay
  tomb-entrances:
    - name: Porch of Farewells
      map: statues
      text: >-
        Stone mourners line the walls with cupped hands. Rain has filled some; one holds a fresh sprig of
        rosemary.
      more: >-
        Whoever leaves a gift in a hand hears a whisper, once, before the next trap that they would spring.
        Boot prints of {faction} lead inward.
    - name: Broken Seal
      map: rubble; plinth
      text: >-
        The slab that closed the tomb lies in three pieces. Its curse has been corrected for spelling, in
        chalk.
      more: >-
        Fitted together, the pieces name the penalty: thieves cast no shadow until they give back one thing.
        It is true, and {rival} look at the floor when they meet strangers.
  tomb-rooms:
    - name: Embalmers’ Bench
      map: table; barrels
      text: A stone table drains into a bucket. Hooks hang in order of size above jars of resin and salt.
      more: >-
        An hour’s work with the resin and linen makes one living person pass as dead, to the dead, until they
        speak. There is enough for three.
    - name: Clay Army
      map: statues; rubble
      text: Knee-high clay soldiers stand in ranks, all facing the visitor, wherever the visitor stands.
      more: >-
        They obey whoever wears their general’s helmet, an eggcup of green bronze at the back. They can carry,
        dig or trip, and all shatter after one task.
      loot: In the baggage train
    - name: Barge for the Last River
      map: boat
      text: A cedar barge rests on trestles, its oars shipped. The hull is wet.
      more: >-
        Anyone who sits in it sees a black river and a ferryman, who answers one question about a dead person.
        The fare is a year of life. Do not ask a second.
      loot: Under the thwarts
    - name: Hall of Victories
      map: pillars
      text: >-
        Painted wars cover the walls. {founder} is twice the size of everyone else, and has been repainted
        over someone.
      more: >-
        Scraping shows the general who really won, who winks and steps out of the plaster: a flat, silent ally
        for one fight, ruined by water.
    - name: Jar Room
      map: shelves
      text: Four alabaster jars have lids like animal heads. One is beating.
      more: >-
        It holds the heart of a royal champion. Its bearer cannot be frightened and cannot retreat. The others
        hold a liver, lungs and somebody’s lunch.
    - name: Favourite Hounds
      map: coffins; bones
      text: >-
        Nine small coffins, each with a collar on the lid. A leather ball lies in the middle of the floor.
      more: >-
        Throw it, and something unseen brings it back and follows the thrower for a day, growling a round
        before any ambush.
    - name: Weighing Room
      map: plinth
      text: A balance as tall as a door has a feather in one pan. The other is the size of a seat.
      more: >-
        A sitter who confesses a real wrong rises and heals {hurt}. One who boasts or lies drops hard, takes
        {hurt}, and is twice as heavy until dawn.
    - name: Granary of the Dead
      map: barrels; plants
      text: Burst grain jars have sprouted in the dark. The wheat is white and leans towards the living.
      more: >-
        Bread from it stops hunger and breath alike for an hour. Something has cut a neat swathe, and left a
        sickle and a tally of {faction}.
    - name: Architect’s Reward
      map: bones; desk
      text: >-
        A skeleton lies beside a model of the tomb, made of bread. “They said there would be a bonus” is
        scratched on the floor.
      more: >-
        The model shows every room on this floor but no secret door, and crumbles when lifted. A vow to carve
        the architect’s name outside earns one true answer, in knocks.
    - name: Weeping Wall
      map: pool
      text: Rows of carved faces drip into a basin. Tiny glass bottles stand beneath, most of them full.
      more: >-
        A bottle, drunk or thrown, brings a round of helpless sobbing ({save-spells} to resist). It works on
        the dead. There are {1d4+2}.
  tomb-pairs:
    - clue: Procession Fresco
      clue-map: pillars
      clue-text: >-
        Painted mourners bring gifts in order: bread, then salt, then a lamp. A fourth, with a sword, is being
        turned away.
      clue-more: The order opens the offering table in room {use}.
      use: Offering Table
      use-map: altar
      use-text: Four hollows are worn in a black table. One is stained with rust and something darker.
      use-more: >-
        Bread, salt and a flame, in that order (room {clue}), slide the top aside. A weapon laid here strikes
        its owner for {harm}.
      loot: Inside the table
      rumour: Never offer the dead a blade
    - clue: Nursery
      clue-map: beds
      clue-text: >-
        Toys lie around a very small coffin. A wooden horse has been mended many times, and its name, Thistle,
        is on the saddle.
      clue-more: The child is not here, but in room {use}, and misses the horse.
      use: Hiding Place
      use-map: statues; chest
      use-text: >-
        Someone small is crying behind the statues, always the next one along. The air is cold enough to ache.
      use-more: >-
        The ghost sits on a chest, and whoever touches it takes {hurt} from frost. Given the horse from room
        {clue}, or news of Thistle, she gallops off for good.
      loot: In the chest
      rumour: A royal child walks the tomb, looking for a toy
  tomb-traps:
    - name: Sand Gallery
      map: pillars
      text: Fine sand trickles from the mouths of carved lions. The floor is suspiciously well swept.
      more: >-
        The middle flagstones sink and the lions roar sand: {save-breath} or be buried, taking {hurt} each
        round until dug out. Cloaks stuffed in the mouths stop it.
    - name: Decoy Burial
      map: tomb
      text: A gilt coffin lies open a finger’s width. Dead beetles ring it, all facing away.
      more: >-
        Raising the lid puffs out yellow dust: {save-poison} or take {harm}. A wet cloth over the gap catches
        it. The gilt is paint.
      loot: In the hollow lid
  tomb-omens:
    - text: A funeral drum, far off, misses a beat.
    - text: Fresh rosemary lies where the party last rested.
    - text: Every flame bows once, towards room {goal}.
