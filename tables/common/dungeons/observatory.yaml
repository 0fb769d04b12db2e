# themes.yaml explains these tables and the words in braces.
source: kitgen
tables:
  observatory-plots:
    - name: The Captive Star
      patron: the navigators’ guild
      loot: Behind the mirrors
      fall: >-
        They drew a small star down the great shaft to measure it, and could not put it back. It has been
        getting angrier for ninety years.
      hook: >-
        A star is missing from the Plough, and ships are going astray. The navigators’ guild offers {reward}
        for its return.
      prize: the star, in its glass flask
      guardian: elementals
      goal: Great Speculum
      goal-map: circle; pillars
      goal-text: >-
        A point of white light hangs in a flask above a ring of mirrors. Its rage has taken a body, which
        paces round it.
      goal-more: >-
        The {guardian} re-forms from the light a turn after it is slain. Shown its own place on the chart from
        room {means}, the star grows homesick and quiet, and can be carried out.
      means: Chart Loft
      means-map: desk; shelves
      means-text: >-
        Star charts hang like washing. One has a pinhole in it, ringed in red, and the word “Sorry.”
      means-more: >-
        Held up to a light, the chart shows the star’s empty place among its sisters. The sight calms what
        waits in room {goal}.
      truths: >-
        The astronomers caught a star and could not put it back; The star is more homesick than wicked
      lies: Whoever swallows the star will never die; The observatory is safe by day
      after: >-
        Uncorked under a clear sky, the star goes home. Ever after it shines a little brighter on the party,
        who cannot get lost at night or easily hide.
    - name: The Long Tuesday
      patron: the landlord of the nearest farm
      loot: In the clock case
      fall: >-
        {founder} foresaw the hour of the college’s ruin, and stopped the great clock one minute short of it.
        The same day has gone round in here ever since, and is wearing thin.
      hook: >-
        The stoppage is spreading: the nearest farm has had the same sunrise nine times. Its landlord offers
        {reward} for the clock’s pendulum.
      prize: the adamant pendulum
      guardian: machines
      goal: Clock of Ages
      goal-map: gears; pillars
      goal-text: >-
        Wheels fill the dark overhead, all straining. A tall shape holds the pendulum to one side, trembling
        with the effort.
      goal-more: >-
        The {guardian} was ordered to hold it until relieved, and fights with its feet. It obeys the written
        order in room {means}. A minute after the pendulum moves, this room’s roof falls for {harm}.
      means: Provost’s Study
      means-map: desk
      means-text: >-
        A cup of tea is still steaming. An order lies on the blotter, complete but for the signature: “That
        will do. Let go.”
      means-more: >-
        Any fair copy of the name {founder}, which is on every book here, makes it good in room {goal}. A
        margin note adds, “Then RUN.”
      truths: >-
        It is always the same day inside the observatory; The provost wrote an order to restart the clock, and
        dared not sign it
      lies: Nobody can die while the clock is stopped; The foretold ruin was a slip in the arithmetic
      after: >-
        Ninety years arrive at once. Paper yellows, ivy leaps, and the farm wants its nine days’ harvest made
        good.
    - name: The Thing in the Lens
      patron: the town’s oculist
      loot: Among the observers’ bequests
      fall: >-
        They ground a lens fine enough to see the far side of the night. Something there was looking through
        it from the other end, and leaned too close.
      hook: >-
        People near the hill feel watched, and those who look up at midnight lose the colour of their eyes.
        The oculist offers {reward} for the great lens, wrapped.
      prize: the great lens
      guardian: fiends
      goal: Eyepiece
      goal-map: gears; circle
      goal-text: >-
        A brass tube as long as a ship slants into the roof. Someone is sitting at the wrong end of it, tiny
        and far away, and then not.
      goal-more: >-
        The {guardian} can be hurt only by those who look at it, and they must {save-spells} or be blind for a
        round. The cap from room {means}, clapped on the tube 10′ up, shuts it back in the sky.
      means: Porter’s Pantry
      means-map: table; shelves
      means-text: A kettle, a chair and a large, round, velvet-lined brass tray, with a cat asleep in it.
      means-more: >-
        The tray is the cap for the telescope in room {goal}, as its rim says. The cat is ninety years old and
        deals {hurt} to anyone who tips it out, but will move for fish or a warmer seat.
      truths: >-
        The great telescope was left uncovered on the last night; The college porter took something that he
        thought was a tray
      lies: Smoked spectacles make you invisible to the watcher; Breaking the lens will kill whatever is in it
      after: >-
        Eyes get their colour back, not always the same one. The wrapped lens is warm, and sometimes taps.
  observatory-factions:
    - name: the Faculty
      members: scholars
      loot: In the wine fund
      folk: mages
      text: The last scholars, each the sole survivor of a rival school.
      wants: the college seal, which confers tenure
      offers: the true name and use of any three things
      find: The college seal, a brass {emblem}, has been used here to crack nuts.
      lair: Senior Common Room
      lair-map: table; shelves
      lair-text: Armchairs face away from one another. A decanter goes round by itself, always to the left.
      lair-more: >-
        {leader} takes the party for candidates, and examines them. Any confident answer passes; “I don’t
        know” causes uproar, and then respect.
      doing: disputing a footnote, with drawn knives; chalking a proof along the wall
      rumour: The old professors are still down there, and can be flattered
    - name: the Instruments
      members: instruments
      names: machine-names
      loot: Filed under Weights
      folk: machines
      text: Made to take readings, and never told that they could stop.
      wants: the master rule against which they are checked
      offers: an exact count of the creatures in any one room
      find: A platinum rule, exactly one foot long, props up a shelf here.
      lair: Calibration Room
      lair-map: gears; crates
      lair-text: Jointed figures measure one another and write down the results. The paper is waist deep.
      lair-more: >-
        {leader} must measure all visitors, which takes a turn and is harmless. Anyone whose height has
        changed by the next meeting is an error, to be corrected.
      doing: measuring the corridor again; carrying a single number on a cushion
      rumour: The observatory’s machines are harmless if you stand still
    - name: the Children of the Comet
      members: believers
      loot: In the luggage
      folk: zealots
      text: They expect to be collected shortly, and have packed.
      wants: the almanac that gives the date
      offers: all their worldly goods, on the night before
      find: An almanac lies open here. The comet’s return is underlined; it was last spring.
      lair: Departure Hall
      lair-map: beds; crates
      lair-text: People in silver paper hats sit on their luggage, looking up.
      lair-more: >-
        {leader} has twice announced the wrong night and cannot survive a third. Bad news is best given
        privately.
      doing: rehearsing a greeting; towing a trunk towards a higher room
      rumour: A cult is waiting in the observatory for a comet
    - name: the Night Porters
      members: porters
      loot: In lost property
      folk: dead
      text: College servants, who died at their posts and saw no reason to leave them.
      wants: the gate book, so that they can lock up at last
      offers: any door opened, with a sigh, and no questions before dawn
      find: A gate book lies here. One student was signed out ninety years ago, and never in.
      lair: Porters’ Mess
      lair-map: fire; benches
      lair-text: >-
        Dry figures in round hats sit by a dead stove. A square of grey turf has a rope round it and a notice.
      lair-more: >-
        {leader} calls everyone “sir” with contempt, and admits those who wear anything like a gown. Treading
        on the turf is death.
      doing: trying door handles, with a dark lantern; wheeling a student’s trunk, with the student in it
      rumour: Wear a gown in the observatory, and keep off the grass
  observatory-entrances:
    - name: Porter’s Lodge
      map: desk
      text: >-
        A visitors’ book lies open beside a pen on a chain. The party’s names are already in it, with today’s
        date.
      more: >-
        The column headed Time Out is filled in for all but one of them. Writing it in gives that person one
        reroll today. {faction} have signed with an X.
    - name: Foot of the Shaft
      map: circle
      text: >-
        A shaft overhead shows stars, even at noon. A brass line crosses the floor, marked TODAY on one side.
      more: >-
        The other side is yesterday, by about a second: voices lag and thrown things land early. {rival} have
        left a lookout’s stool, still warm.
  observatory-rooms:
    - name: Orrery
      map: gears
      text: >-
        Brass planets the size of cartwheels sweep round at head height. There is one more than there should
        be.
      more: >-
        The extra planet is hollow. Riding it takes a leap ({save-breath} or take {hurt}); the crank that stops
        them all also makes it night outside for an hour.
      loot: Inside the planet
    - name: Moon Room
      map: pool
      text: >-
        A basin holds the reflection of a full moon. Dust hangs in the air, and your feet barely touch the
        floor.
      more: >-
        Everything weighs a sixth as much here. A flask of the water does the same for its drinker for one
        turn. There is enough for three.
    - name: Lens Grindery
      map: table; shelves
      text: Lenses lie in felt trays. Through one, the room is on fire; through another, it is a meadow.
      more: >-
        They show a hundred years ahead, and a thousand back. A third, cracked, shows ten minutes ago,
        wherever it is carried, three more times.
    - name: Meteor Cabinet
      map: shelves; rubble
      text: Black stones sit in labelled cases. The largest has a fringe of nails, keys and spoons.
      more: >-
        Within 10′ it seizes iron armour ({save-paralysis} or be stuck fast). Wrapped in its lead blanket it can be
        carried, by two.
      loot: Stuck to its underside
    - name: Lecture Theatre
      map: benches
      text: >-
        Skeletons slump along the benches. At the front, a voice is saying, “Which brings me to my second
        point.”
      more: >-
        Listeners must {save-spells} or sleep until dragged out. Asking any question ends the lecture; the
        grateful voice answers it truthfully.
    - name: Horoscope Files
      map: shelves
      text: Drawers hold a card for everyone born in the province, including those born since the fall.
      more: >-
        Each of the party may read their own: name a kind of danger, and pass the next save against it, but
        fail the one after. The card for {leader} of {faction} says, “Fears geese.”
    - name: Eclipse Closet
      map: plinth
      text: A black disc on a stand throws a shadow in every direction. Frost furs the floor.
      more: >-
        No light works within 10′ of it. It is the size of a plate and goes in a bag, where it freezes the
        rations.
    - name: Students’ Buttery
      map: table; barrels
      text: Names and rude sums are cut in the tables. A sword has been stuck in the ceiling, for a bet.
      more: >-
        The graffiti, read for a turn, give away one secret door or trap. The beer has become something that
        strips rust.
      loot: Tied to the sword’s hilt
    - name: Listening Horn
      map: bell
      text: >-
        A copper horn comes down from the roof and narrows to an earpiece. A log beside it says “Nothing” for
        forty years, then “Oh.”
      more: >-
        A listener hears something vast ask, “Who is that?” Give a name, and that person is watched: never
        surprised again, and never rested, for a week.
    - name: Comet Ice
      map: crystals
      text: A boulder of dirty ice smokes on a tarpaulin. Someone in odd clothes is frozen inside, waving.
      more: >-
        An hour’s fire frees {person}, who is from a long way off, speaks in hums, and can float. {rival}
        would give a great deal to meet them.
  observatory-pairs:
    - clue: Zodiac Ceiling
      clue-map: pillars
      clue-text: >-
        Painted constellations crowd the vault. A student has added arrows: the Hare flees the Hound, who
        flees the Bear, who flees the Wasp.
      clue-more: It gives the order of the dials in room {use}.
      use: Bursar’s Safe
      use-map: chest
      use-text: >-
        A safe has four dials of star signs. The first is rusted at the Hare. The floor before it is scorched.
      use-more: >-
        Hound, Bear, Wasp (room {clue}) opens it. Each wrong try focuses starlight on the spot for {hurt}.
      loot: In the safe
      rumour: The bursar’s safe is locked with a chase across the sky
    - clue: Darkroom
      clue-map: shelves
      clue-text: >-
        A notice: “The Provost reminds members that the faintest objects are best seen by NOT looking at
        them.”
      clue-more: It is the way to cross room {use}.
      use: Averted Bridge
      use-map: chasm
      use-text: >-
        A pit holds a pillar, and the pillar a casket. Something flickers at the edge of sight, and is gone
        when you turn.
      use-more: >-
        A bridge exists while nobody looks straight at it (room {clue}). One glance drops whoever is on it,
        for {harm}.
      loot: In the casket
      rumour: One bridge in the observatory is only there if you look away
  observatory-traps:
    - name: Burning Glass
      map: plinth
      text: >-
        A thread of light comes down from the roof. A charred groove curves across the floor, through half a
        chair.
      more: >-
        Any shadow on the plinth swings the beam onto its owner: {save-breath} or take {harm}. A mirror turns
        it; a hat on a pole draws it off.
      loot: On the plinth
    - name: Upward Room
      map: rubble
      text: The furniture is on the ceiling, 20′ up, and so is a broken skeleton.
      more: >-
        Two paces in, down becomes up: {save-breath} to catch the door frame, or fall for {harm}. By the walls,
        one can simply walk round.
      loot: On the ceiling
  observatory-omens:
    - text: All shadows swing round a quarter turn.
    - text: A chalked sum on the wall corrects itself.
    - text: For one breath the roof is gone, and the stars are wrong.
