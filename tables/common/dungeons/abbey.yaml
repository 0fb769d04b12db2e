# themes.yaml explains these tables and the words in braces.
source: kitgen
tables:
  abbey-plots:
    - name: The Bell That Was Not Rung
      patron: the reeve of the valley
      loot: In the cracks of the floor
      fall: >-
        For two centuries {builders} rang a bell each midnight to keep something asleep. Then they quarrelled
        over whose turn it was.
      hook: >-
        Everyone in the valley has begun to have the same dream, and each night it gets further. The reeve
        offers {reward} to have the bell rung, and its silver tongue brought back for safe keeping.
      prize: the bell’s silver tongue
      guardian: fiends
      goal: Midnight Belfry
      goal-map: bell; pillars
      goal-text: >-
        A great bell hangs over a cracked floor. Beneath it, stretching like a cat, is the thing from the
        dream.
      goal-more: >-
        The {guardian} wears the bell’s tongue on a cord and is still drowsy: it acts last each round. Three
        strokes with the founder’s mallet (room {means}) put it to sleep for a century.
      means: Ringers’ Vestry
      means-map: shelves; desk
      means-text: >-
        A rota fills one wall. Its last entry has been rubbed out and rewritten in two different hands, eleven
        times.
      means-more: >-
        Behind the rota hangs the founder’s oak mallet, which sounds the bell in room {goal}. It will not
        leave its hook until someone says, “It is my turn.”
      truths: >-
        The abbey’s bell was a lullaby, not a call to prayer; The first abbot rang the bell with a mallet
      lies: >-
        Ringing the abbey’s bell will wake what sleeps there; The monks all went to heaven in a single night
      after: The valley sleeps soundly, and expects the party to arrange a rota.
    - name: The Saint in the Cellar
      patron: a dying prior
      loot: Under the petitions
      fall: >-
        When {founder} began to work miracles, the order walled its saint up to keep the pilgrims coming. What
        answers prayers through the wall today is something else.
      hook: >-
        A dying prior confesses the crime, and leaves {reward} to whoever brings the saint’s skull out into
        daylight.
      prize: the saint’s jewelled skull
      guardian: fiends
      goal: Anchorhold
      goal-map: altar; benches
      goal-text: >-
        Petitions lie in drifts below a slot in a broken wall. A kind voice asks what you would like most.
      goal-more: >-
        The {guardian} speaks through the skull and grants small wishes, each paid for by a stranger’s bad
        luck. Hearing the saint’s true last words (room {means}), it must drop the skull and can do nothing
        for two rounds.
      means: Listener’s Stool
      means-map: desk
      means-text: >-
        A scribe’s stool stands by a speaking tube. Forty volumes of holy sayings fill the desk; the last page
        has been pasted down.
      means-more: >-
        Steam or patience lifts it. The saint’s last words were, “I forgive nobody.” Spoken in room {goal},
        they break the impostor’s hold.
      truths: >-
        The saint’s voice changed one winter, and grew much more obliging; The last page of the saint’s
        sayings was suppressed
      lies: >-
        Wishes made at the saint’s wall cost nothing; The saint is still alive, and three hundred years old
      after: >-
        Every wish that the voice granted comes undone within the week. Some were for children, and some for
        crowns.
    - name: The Vow of Silence
      patron: the parish clerk
      loot: In the offertory chest
      fall: >-
        So that no idle word should escape, they put all their talk into one casket and made a warden to
        collect it. It has run out of monks.
      hook: >-
        The children of the parish are waking up mute, one street at a time. The clerk writes that there is
        {reward} for whoever brings back the casket of voices.
      prize: the casket of voices
      guardian: machines
      goal: Great Silence
      goal-map: plinth; pillars
      goal-text: >-
        Your footsteps stop making a sound. A figure with a finger to its lips stands over a casket, which
        trembles.
      goal-more: >-
        Nobody can speak or cast a spoken spell here. The {guardian} takes the voice of anyone whom it hits
        twice. Given the abbot’s sign of release (room {means}), it bows and stands aside.
      means: School of Signs
      means-map: benches; statues
      means-text: >-
        Forty plaster hands stand on a shelf, each with a label: Bread, Fire, You Are on My Foot. The last is
        in pieces.
      means-more: >-
        A turn’s work joins the pieces: thumb to ear, fingers spread, “You May Speak”. It releases the warden
        in room {goal}. Joined in haste (1 in 2), it comes out as an insult.
      truths: >-
        The monks talked with their hands, and their warden knows no other language; Spells cannot be spoken
        in the abbey’s last room
      lies: Whisper, and the warden will not notice you; The stolen voices were sold to a travelling opera
      after: >-
        Opened, the casket returns the children’s voices, and then two hundred years of what the monks thought
        of each other.
  abbey-factions:
    - name: the Strict Observance
      members: monks
      loot: Under the altar
      folk: dead
      text: Monks who do not regard death as an excuse.
      wants: the only copy of their Rule
      offers: sanctuary in their choir, and a blessing that heals {hurt}
      find: A chained book, the Rule of the order, has been used here as a doorstop.
      lair: Night Choir
      lair-map: benches; altar
      lair-text: >-
        Hooded shapes stand in their stalls, mouthing a psalm without breath. There are gaps in the back row.
      lair-more: >-
        {leader} communicates by slate. Anyone who speaks aloud is given a penance; anyone who refuses it is
        given a place in the back row.
      doing: filing past with unlit candles; scrubbing a rude drawing off the wall
      rumour: The dead monks leave you alone if you keep silent
    - name: the Barefoot Pilgrims
      members: pilgrims
      loot: In the common purse
      folk: zealots
      text: They came for a cure, and will not go home without one.
      wants: the saint’s begging bowl
      offers: a guide, and a diversion whenever one is wanted
      find: A wooden begging bowl sits here, always a quarter full of warm soup.
      lair: Pilgrims’ Hostel
      lair-map: beds; fire
      lair-text: Crutches hang from the ceiling, ready for the day. Thin people share out a thin stew.
      lair-more: >-
        {leader} is perfectly well, and dreads being found out. Any healing magic makes its caster a saint,
        whom they will not allow to leave.
      doing: crawling the stations on their knees; chipping relics off a pillar
      rumour: Pilgrims are living in the abbey, and kidnap healers
    - name: the Cellarers
      members: brewers
      names: giant-names
      loot: In a dry cask
      folk: brutes
      text: Raiders who found the brewery and have taken vows of their own.
      wants: the crock of mother yeast
      offers: a cask that would buy any guard in the county
      find: A stone crock, labelled MOTHER, bubbles quietly under a cloth.
      lair: Brewhouse
      lair-map: vat; barrels
      lair-text: >-
        Big figures in small habits stir a copper. They have shaved the tops of their heads, with mixed
        success.
      lair-more: >-
        {leader} will talk with anyone who keeps up for three tankards ({save-poison} or sleep for an hour),
        and is hurt by any remark about the taste.
      doing: rolling a barrel with someone asleep in it; singing a hymn with new words
      rumour: Somebody is brewing the abbey’s ale again, badly
    - name: the Bishop’s Visitation
      members: bailiffs
      loot: In the chest for fees
      folk: outlaws
      text: Bailiffs sent to list the abbey’s goods, who saw no reason to go back.
      wants: the bishop’s warrant, without which they are only thieves
      offers: a pardon for one sin, with the sin left blank
      find: A warrant with a mitre on its seal has been folded here into a small boat.
      lair: Abbot’s Parlour
      lair-map: table; chest
      lair-text: Hard-faced people in borrowed vestments are playing cards for candlesticks.
      lair-more: >-
        {leader} fines visitors for trespass, swearing and wearing hats, and gives a tenth of the fine to
        anyone who informs on a friend.
      doing: weighing a lectern; sealing a door with far too much wax
      rumour: The bishop’s men in the abbey have lost their warrant, and can be bluffed
  abbey-entrances:
    - name: Almonry
      map: benches
      text: A hatch in the wall is marked ASK. Below it the flagstones are worn into two hollows by knees.
      more: >-
        Kneel and ask, and a grey hand passes out one loaf each, fresh. Ask twice and it takes something.
        {faction} watch the hatch at mealtimes.
    - name: Place of Washing
      map: pool
      text: >-
        A trough of clear water crosses the floor. Hundreds of pairs of shoes are lined up beside it, a few of
        them new.
      more: >-
        Those who wash and go on barefoot make no sound in the abbey, and are taken for pilgrims. One boot
        hides a note: “Do not trust {rival}.”
  abbey-rooms:
    - name: Scriptorium
      map: desk; shelves
      text: >-
        One quill is still writing. In its margins, little painted figures with the party’s faces enter a
        little painted room.
      more: >-
        It runs one room ahead of events: turn the page to see what waits behind any one exit. It stops for
        good if the ink is not topped up with wine or blood.
    - name: Refectory
      map: table
      text: Bowls are laid for forty. A lectern reads aloud, by itself, from a life of {founder}.
      more: >-
        Whoever sits through a chapter in silence (one turn) is fed as if by a feast. Interrupt, and the
        crockery attacks for {hurt}.
    - name: Ossuary
      map: bones; shelves
      text: Skulls are shelved by rank, each with its name and chief fault inked on the brow.
      more: >-
        Gossip still talks, and tells what {faction} want in return for news. Pride corrects it. Sloth has
        been meaning to mention the loose shelf.
      loot: Behind the loose shelf
    - name: Penitents’ Cells
      map: cages
      text: Stone stalls, too low to stand in. One is bolted from within, and snoring.
      more: >-
        {person}, a tax collector, hid here from {rival} nine days ago, has counted their numbers exactly, and
        will pay for an escort with a tax exemption.
    - name: Physic Garden
      map: plants; well
      text: Herbs grow under a shaft of grey light. The labels have all been moved one bed to the left.
      more: >-
        The bed marked Sleep heals {hurt}; Healing is a purge; Purge brings sleep. There are {1d4+1} doses of
        each. A dead rat lies in the one marked Parsley.
    - name: Confessional
      map: statue
      text: A stone confessor leans forward, one hand cupped to its ear. Its mouth is stopped with wax.
      more: >-
        Unstopped, it shouts every sin that it has heard, the latest first: {leader} of {faction} means to
        desert with the funds. Roll for wanderers.
    - name: Relic Workshop
      map: table; crates
      text: >-
        Trays hold sixty finger bones of the same saint, with blank certificates and a sheep’s skeleton.
      more: >-
        One finger is warm. It is real, and points at the nearest liar. The rest would fool {faction} for a
        day.
      loot: In the cash drawer
      size: pocket
    - name: Chapter House
      map: benches
      text: >-
        Stone seats face each other. Black and white beans lie in two equal heaps, with one of each left over.
      more: >-
        The vote was on whether to admit strangers. Add white, and every stuck door here eases. Add black, and
        the next wanderers come at once.
    - name: Candle Store
      map: shelves
      text: >-
        Candles stand in racks, each with a name on it. A few are alight. One bears the name of someone in the
        party.
      more: >-
        While it burns (three hours in all), half of any damage to that person melts wax instead, ten minutes
        a wound. Nothing happens when it is gone, though they will not believe it.
    - name: Pavement Labyrinth
      map: circle
      text: A maze is inlaid in the floor. The dust on its path has been cleared by knees.
      more: >-
        Following it takes a turn and lifts one curse or fear. Whoever steps across the lines finds that their
        next door leads back here.
  abbey-pairs:
    - clue: Stair of Humility
      clue-map: statues
      clue-text: >-
        A carved monk shrinks from panel to panel as he grows wiser. In the last he lies on his face, and a
        key drops into his hand.
      clue-more: It shows how to open the shrine in room {use}.
      use: High Shrine
      use-map: altar; pillars
      use-text: A reliquary glitters on a ledge 20′ up. Handholds lead to it, polished and inviting.
      use-more: >-
        The top handhold comes away: {harm}, and the reliquary is tin. Anyone lying face down (room {clue})
        sees a catch under the step.
      loot: Under the step
      rumour: In the abbey, the real treasure is always kept low down
    - clue: Novices’ Schoolroom
      clue-map: benches
      clue-text: >-
        A rhyme is cut into a bench: “Great for the dead and small for the bread, middle for when the abbot’s
        in bed.”
      clue-more: It names the handbells in room {use}.
      use: Abbot’s Lodging
      use-map: beds; chest
      use-text: Three handbells stand on an iron chest at the foot of a very comfortable bed.
      use-more: >-
        The middle bell (room {clue}) opens the chest. The small brings a loaf. The great brings wanderers and
        a cold that deals {hurt}.
      loot: In the chest
      rumour: The abbot’s strongbox opens to a bell
  abbey-traps:
    - name: Censer Walk
      map: pillars
      text: >-
        A censer as big as a calf is hauled up to one side. A long scrape marks the floor, ending at a dent in
        the wall.
      more: >-
        A cord at shin height lets it swing: {save-breath} or take {harm}. It can be hauled back and used on
        someone else.
    - name: Poor Box
      map: chest
      text: An alms box has a hole just big enough for a hand. Several small bones lie under it.
      more: >-
        A blade closes on any hand that comes out fuller than it went in: {save-breath} or take {harm}. Giving
        a coin unlatches the lid.
      loot: In the box
  abbey-omens:
    - text: Plainsong comes through the wall, and stops when anyone speaks.
    - text: A smell of snuffed candles passes, at walking pace.
    - text: A bell rope drops from the dark, twitching.
