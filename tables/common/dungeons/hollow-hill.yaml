# themes.yaml explains these tables and the words in braces.
source: kitgen
tables:
  hollow-hill-plots:
    - name: The Dance That Would Not End
      patron: the dancers’ parents
      loot: Among the wedding presents
      fall: >-
        {founder} forbade the fiddler to stop until the wedding guests were tired. That was three hundred
        years ago, and nobody will be the first to admit it.
      hook: >-
        Eleven young people followed the music into the hill at midsummer. Their parents have scraped together
        {reward} for the fiddle.
      prize: the bone fiddle
      guardian: fey
      goal: Dancing Floor
      goal-map: circle; fungus
      goal-text: >-
        Dancers whirl in a trench worn by their own feet. The newest still have shoes. The fiddler’s eyes are
        pleading.
      goal-more: >-
        Hearers must {save-spells} or dance, at half speed. The {guardian}, master of the revels, sets on
        anyone who touches the fiddler. Let out the yawn from room {means}, and all fall asleep.
      means: Nurse’s Nook
      means-map: beds
      means-text: >-
        A cradle rocks by itself. On the shelf above is a jar, tightly corked, with something grey stretching
        inside.
      means-more: >-
        It is the last yawn in the hill, confiscated by royal order. It will end the dance in room {goal}.
        Opened sooner, it puts that room to sleep for a turn and is gone.
      truths: >-
        Yawning was banned under the hill, and the last yawn is kept in a jar; The fiddler would give anything
        to stop
      lies: Wearing your coat inside out makes you deaf to fairy music; The lost dancers are happy
      after: Eleven come home, and so do two hundred others, asking after people who are long dead.
    - name: The Stolen Spring
      patron: the valley’s farmers
      loot: Lining the nest
      fall: >-
        {founder} won the valley’s spring at cards and shut it in an egg. The court could not agree when to
        open it, and withered away in a winter of its own making.
      hook: >-
        It is June, and snow lies on the barley. The farmers offer {reward}, and the pick of the lambs, for
        the egg.
      prize: the green glass egg
      guardian: dragons
      goal: Winter Nest
      goal-map: crystals; plinth
      goal-text: >-
        Frost feathers every wall. In one ring of grass and primroses, something large is curled round an egg.
      goal-more: >-
        The {guardian} believes that the egg is its own, and has never been so warm. It will not
        notice an exchange for the hearthstone from room {means}, if someone keeps it talking.
      means: Brownie’s Hearth
      means-map: fire
      means-text: An egg-shaped stone glows in a swept hearth. A very small apron hangs beside it.
      means-more: >-
        The stone stays warm for ever and would content the sitter in room {goal}. Its unseen owner parts with
        it for a new suit of clothes, however rough, and pinches thieves for {hurt}.
      truths: >-
        Spring is shut in an egg, and something is trying to hatch it; The hill’s brownie will do anything for
        new clothes
      lies: Breaking the egg underground will free the spring; The beast in the hill hates warmth
      after: >-
        Broken under the open sky, the egg lets out three months of spring in an afternoon. The river will
        need watching.
    - name: The Tithe of Seven Years
      patron: the miller and his wife
      loot: Heaped on the scales
      fall: >-
        They held it on a lease from below, at one child every seventh year. When {founder} fell behind, the
        court fled and left the collector waiting.
      hook: >-
        The miller’s baby has been exchanged for a turnip, and a receipt. The parents offer {reward} for the
        cradle and what is in it, by the new moon.
      prize: the rowan cradle
      guardian: fiends
      goal: Rent Table
      goal-map: table; fungus
      goal-text: >-
        A cradle sits in one pan of a great pair of scales. A figure in a clerk’s black is rocking it with one
        foot, rather well.
      goal-more: >-
        The {guardian} may not leave without the rent, and fights well away from the baby. The lease (room
        {means}) says only “one young of the household”. Pressed on the point, it accepts any kid, chick or
        tadpole.
      means: Muniment Tree
      means-map: plants; shelves
      means-text: >-
        Deeds grow on a pale tree, one to a leaf. A single leaf is black and smells of matches. Frogspawn
        fills a hollow in the roots.
      means-more: >-
        The black leaf is the lease that is being enforced in room {goal}; its wording never says “human”.
        Picked, it screams once: roll for wanderers. Read where it hangs, it does not.
      truths: The hill’s lease was badly drafted; The collector is bound by the letter of any contract
      lies: The turnip is the baby, and must be kept watered; The collector will take gold instead
      after: >-
        The baby is well, and can now see in the dark. A corrected lease arrives in seven years, addressed to
        the party.
  hollow-hill-factions:
    - name: the Threadbare Court
      members: courtiers
      names: fey-names
      loot: In the stump, and real
      folk: fey
      text: Gentry whose glamour has worn through at the elbows.
      wants: the royal looking-glass, which flatters
      offers: one favour, performed to the letter
      find: A hand mirror lies face down here. It shows everyone as they were at their best.
      lair: Presence Chamber
      lair-map: throne; fungus
      lair-text: Seen straight, it is a palace. From the corner of the eye, it is wet leaves and a stump.
      lair-more: >-
        {leader} asks, “May I have your names?” and keeps any that are given. Mentioning the leaves is
        treason. They cannot lie.
      doing: hunting a mouse with full ceremony; repainting a toadstool
      rumour: Never give your name under the hill, and never say thank you
    - name: the Changelings
      members: changelings
      loot: In the toy box
      folk: outlaws
      text: Stolen as babies, grown up, and no longer thought amusing.
      wants: the christening spoon that proves who they were
      offers: iron nails, and the rules of every bargain here
      find: A silver christening spoon, engraved with a dozen names, is stuck in the wall.
      lair: Outgrown Nursery
      lair-map: beds; fire
      lair-text: Grown men and women sit on tiny chairs, sharpening stolen horseshoes.
      lair-more: >-
        {leader} wants to hear about ordinary things, such as rent, and asks whether anyone has missed them.
        The true answer is no.
      doing: practising handshakes; dragging a sack of iron, wrapped in wool
      rumour: Stolen children live in the hill, and are middle-aged
    - name: the Under-Gardeners
      members: gardeners
      names: giant-names
      loot: In a flowerpot
      folk: brutes
      text: They did all the work, and were paid in leaves.
      wants: the wage book, written on bark
      offers: a load carried anywhere, and a door taken off its hinges
      find: A wage book of birch bark, three centuries in arrears, lies under a stone.
      lair: Potting Cave
      lair-map: plants; barrels
      lair-text: >-
        Hulking shapes prick out seedlings with great tenderness. Sacks of dead leaves are stacked like
        bullion.
      lair-more: >-
        {leader} bites every coin, and can be hired with real ones. Treading on a seedling ends all talk.
      doing: wheeling a barrow of moonlight; pruning a root that squeals
      rumour: The hill’s gardeners have never been paid in real money
    - name: the Sett
      members: badger folk
      names: beast-names
      loot: In the winter bedding
      folk: diggers
      text: Burrowers who were here before the court, and have kept a list of the noise.
      wants: the boundary stone that the court moved
      offers: a dry bed, and a guide who cannot be fooled by glamour
      find: A small boundary stone, carved with a paw, has been painted to look like a toadstool.
      lair: Old Kitchen
      lair-map: fire; barrels
      lair-text: >-
        Hams and onions hang from the roots. Stout figures in slippers regard you over the tops of their
        chairs.
      lair-more: >-
        {leader} dislikes company but cannot refuse it supper. Guests who wipe their feet are friends for
        life. Music of any kind starts a fight.
      doing: changing the bedding, backwards; banging on the roof with a broom
      rumour: The hill’s oldest tenants hate music, and like clean boots
  hollow-hill-entrances:
    - name: Thorn Door
      map: plants
      text: >-
        Roots frame the way, hung with rags. A heap of knives, nails and horseshoes rusts beside a saucer of
        milk.
      more: >-
        Those who leave all iron here are guests, and may not be attacked until they give offence. {faction}
        explain this only afterwards.
    - name: Toadstool Ring
      map: fungus; circle
      text: >-
        A ring of red toadstools fills the cave. A hare in a collar looks the party over and lopes off to tell
        someone.
      more: >-
        It reports to {rival}, unless it is bribed with greens. Each hour in the hill is a day outside for
        anyone who steps in the ring.
  hollow-hill-rooms:
    - name: Banquet
      map: table
      text: >-
        Pies steam and peaches glow. The guests’ chairs are grown over with moss, in the shape of guests.
      more: >-
        One bite heals {hurt}, and the eater must {save-spells} or refuse to leave the hill until given salt.
        The moss people can be woken with salt too.
    - name: Shadow Wardrobe
      map: shelves
      text: Shadows hang on pegs, sorted by size. One is waving at you.
      more: >-
        Anyone may swap. A giant’s frightens underlings; a cat’s hides well; the waving one is a thief’s, and
        picks pockets without asking.
    - name: Well of Echoes
      map: well
      text: The echo in this well comes before you speak, and is not always what you meant to say.
      more: >-
        It blurts out one secret of each visitor. Drop in something treasured, and it tells one of {leader}’s,
        of {faction}: a dread of cockcrow.
    - name: Sleeping Knight
      map: tomb; plants
      text: A knight snores on a slab, with a beard grown three times round it. A horn hangs near.
      more: >-
        The horn wakes {person}, who asks if it is the hour of the realm’s greatest need. If yes, the knight
        fights one battle, and is then very sarcastic.
    - name: Root Cellar
      map: pillars
      text: The roots of an oak come through the roof and grip a chest, 10′ up.
      more: >-
        The oak lets go for news of its acorns, or a good drink. An axe gets a clout for {hurt} and a fall of
        earth.
      loot: In the chest
    - name: Moth Market
      map: crates; webs
      text: Stalls of cobweb are kept by moths. The prices are in memories, eye colours and middle names.
      more: >-
        For sale: a thimble of true darkness, a lie that will be believed once, and a left turn. The last can
        be used in any corridor.
    - name: Tooth Hoard
      map: barrels
      text: Milk teeth fill bin after bin, each labelled. A few are planted in trays, and coming up.
      more: >-
        Each of the party can find their own. Swallowing it makes them seven years old, and that size, for an
        hour.
      loot: In the float for payments
    - name: Midnight Pond
      map: water; plants
      text: A frog in a small crown sits on a lily pad, avoiding your eye.
      more: >-
        He was a wicked prince and prefers this. To escape being kissed he tells where the nearest key lies,
        or gives up the crown jewels.
      loot: Under the lily pad
    - name: Spinning Room
      map: gears; crates
      text: >-
        A wheel stands between a heap of straw and a heap of gold thread. There is blood on the spindle.
      more: >-
        It spins straw to gold that lasts until sunrise, which would fool {rival}. The spinner must
        {save-poison} or sleep for a turn.
    - name: Glow-worm Sky
      map: crystals
      text: Glow-worms on the roof spell out slow remarks about the visitors’ clothes.
      more: >-
        Complimented, they draw a map of the neighbouring rooms. A jarful gives candlelight and a running
        commentary.
  hollow-hill-pairs:
    - clue: Skipping Ground
      clue-map: circle
      clue-text: >-
        Unseen children chant: “Ash will bite and oak will hold, ask the elder for the gold.”
      clue-more: The trees are in room {use}.
      use: Three Trees
      use-map: plants; pillars
      use-text: An ash, an oak and an elder grow in the dark, each with a hollow at shoulder height.
      use-more: >-
        The elder (room {clue}) gives, if asked aloud. The ash bites for {harm}. The oak grips an arm for a
        turn.
      loot: In the elder
      rumour: Under the hill, always ask a tree before you take
    - clue: Portrait Walk
      clue-map: statues
      clue-text: >-
        In every carving of the court, the treasurer is walking backwards, with a coat on inside out.
      clue-more: That is how to reach the chest in room {use}.
      use: Receding Chest
      use-map: chest; fungus
      use-text: A chest stands ten paces off. It is still ten paces off after ten paces.
      use-more: >-
        Walking backwards in a turned coat (room {clue}) gets there at once. Running at it ends against the
        wall, for {hurt}.
      loot: In the chest
      rumour: The fairy treasury can only be reached by walking away from it
  hollow-hill-traps:
    - name: Bluebell Carpet
      map: plants
      text: >-
        Bluebells cover the floor, each with a tiny clapper. A fox lies dead among them with bleeding ears.
      more: >-
        Brushing one sets off all: {save-spells} or take {harm} and be deaf for a turn. Wax in the ears, or a
        sprinkling of water, makes it safe.
    - name: Elf-shot Gallery
      map: statues
      text: >-
        Little flint arrowheads litter the floor. The stone archers along the walls all squint at belt height.
      more: >-
        They shoot at any iron that is carried past uncovered: {save-breath} or take {harm}. Wrapped iron
        passes.
      loot: In a stone quiver
  hollow-hill-omens:
    - text: Laughter, and everyone’s bootlaces are tied in bows.
    - text: One coin in each purse has become a leaf.
    - text: A hunting horn sounds, very small and very near.
