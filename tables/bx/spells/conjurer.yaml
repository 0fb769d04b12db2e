source: bx
rows:
  - name: Conjure Flame
    level: 1
    range: 30′
    duration: 20 minutes
    text: >-
      You kindle a small magical flame. It can set objects alight, or burn for 1d6 damage if you hit with an
      attack.
  - name: Conjure Tool
    level: 1
    duration: 1 hour
    text: You produce one ordinary tool or implement, of a kind that is held in the hand.
  - name: Dancing Lights
    level: 1
    range: 120′
    duration: 20 minutes
    text: You call up 1d4 lights, which float about anywhere in range.
  - name: Fetch Object
    level: 1
    range: 60′
    duration: Instant
    text: One object teleports into your hand. It must be unattended and no heavier than 10 lb.
  - name: Floating Disc
    level: 1
    duration: 1 hour
    text: An invisible platform trails after you, bearing a load of as much as 500 lb.
  - name: Invisible Servant
    level: 1
    range: 60′
    duration: 1 hour
    text: A servant that no one can see does simple chores for you anywhere in range.
  - name: Magic Missile
    level: 1
    range: 150′
    duration: Instant
    text: >-
      You loose [[1 magical missile (3 from level 6, 5 from level 11) => {count(5 if level >= 11 else 3 if
      level >= 6 else 1, 'magical missile')}]]. A missile never misses, and deals 1d6+1 damage.
  - name: Minor Portal
    level: 1
    duration: 1d6 rounds
    text: Your magic makes a way through a door, a window or a thin barrier.
  - name: Pocket Space
    level: 1
    duration: 24 hours
    text: You open an invisible compartment in another dimension. It has room for 50 lb.
  - name: Summon Familiar
    level: 1
    duration: 24 hours
    text: A small animal comes to be your familiar and do your bidding.
  - name: Summon Vermin
    level: 1
    range: 30′
    duration: 1 hour
    text: You call up 2d6 insects, rats or other such vermin, all of them harmless.
  - name: Ventriloquism
    level: 1
    range: 60′
    duration: 20 minutes
    text: You throw your voice, so that it comes from wherever you like in range.
  - name: Conjure Barricade
    level: 2
    area: Up to 10′ wide and high
    duration: 1 hour
    text: You raise a barrier of wood or stone.
  - name: Conjure Mount
    level: 2
    duration: 2 hours
    text: You call up a mount of 2 HD, such as a riding horse.
  - name: Conjure Weapon
    level: 2
    duration: 1 hour
    text: You produce a magical melee weapon. Its wielder adds +1 to attack and damage rolls.
  - name: Dimension Step
    level: 2
    range: Self
    duration: Instant
    text: You teleport to a spot that you can see, no more than 60′ away.
  - name: Escape Portal
    level: 2
    range: 60′
    duration: Instant
    text: One passage opens for you, whether it is locked, barred or sealed by magic.
  - name: Mirror Image
    level: 2
    range: Self
    text: You call up 1d4 illusory doubles. Each takes one attack in your place, then disappears.
  - name: Phantasmal Force
    level: 2
    range: 240′
    area: 20′ cube
    save: Spells to disbelieve
    text: >-
      You weave an illusion that moves. A creature that it would harm gets a save to disbelieve the effect.
  - name: Summon Beast
    level: 2
    range: 60′
    duration: 1 hour
    text: One animal of 2 HD or less appears and does your bidding.
  - name: Summon Fog
    level: 2
    range: 120′
    area: 30′ radius
    duration: 1 hour
    text: Thick fog billows up and fills the area.
  - name: Summon Swarm
    level: 2
    range: 60′
    duration: 1d6 rounds
    text: You call up a swarm of insects, which deals 1d6 damage each round.
  - name: Teleport Object
    level: 2
    range: 120′
    duration: Instant
    text: >-
      You teleport one object from one spot in range to another. It must be unattended and no heavier than 100
      lb.
  - name: Web
    level: 2
    area: 10′ cube
    text: >-
      You choke the area with sticky strands. Creatures caught there are held until they break free or
      something destroys the web.
  - name: Conjure Shelter
    level: 3
    duration: 24 hours
    text: You raise a shelter, furnished and proof against the weather, with room for 12 creatures.
  - name: Conjure Steed
    level: 3
    duration: 2 hours
    text: You call up a magical mount of 4 HD. It can cross land or water, or take to the air.
  - name: Dimensional Anchor
    level: 3
    area: 30′ radius
    duration: 1 hour
    text: In the area, nothing can teleport, be summoned or travel between dimensions.
  - name: Elemental Weapon
    level: 3
    duration: 1 hour
    text: You produce a weapon that deals an extra 1d6 damage from fire, cold or electricity.
  - name: Mass Summoning
    level: 3
    duration: 1 hour
    text: You call up 2d6 ordinary animals. Between them they can have at most 6 HD.
  - name: Phantom Carriage
    level: 3
    duration: 2 hours
    text: A spectral vehicle appears. It has room for six passengers and covers 240′ each round.
  - name: Portal Window
    level: 3
    range: 1 mile
    duration: 20 minutes
    text: You open a transparent portal onto a place that you know. Sight and sound pass through it.
  - name: Summon Lesser Elemental
    level: 3
    range: 120′
    duration: 1 hour
    text: An elemental of 4 HD appears and does your bidding.
  - name: Summon Monster
    level: 3
    duration: 1 hour
    text: One creature of 4 HD or less appears and does your bidding.
  - name: Teleport Other
    level: 3
    range: 60′
    duration: Instant
    save: Spells negates
    text: You teleport one creature as far as 120′. Only an unwilling creature gets a save.
  - name: Wall of Mist
    level: 3
    area: 60′ long, 20′ high
    duration: 1 hour
    text: You raise a wall of mist that hides what lies beyond it.
  - name: Water Breathing
    level: 3
    range: 30′
    duration: 24 hours
    text: Your magic keeps one creature supplied with air to breathe.
  - name: Conjure Feast
    level: 4
    duration: Instant
    text: You lay on a day’s food and drink for 100 creatures.
  - name: Conjure Fortress
    level: 4
    area: Up to 60′ across
    duration: 24 hours
    text: You raise a stronghold of stone.
  - name: Conjure Vehicle
    level: 4
    duration: 2 hours
    text: You call up a magical carriage, boat or flying craft, with room for 12 passengers.
  - name: Dimension Door
    level: 4
    duration: Instant
    save: Spells negates
    text: You teleport one creature as far as 360′. Only an unwilling creature gets a save.
  - name: Extradimensional Chamber
    level: 4
    duration: 24 hours
    text: You make a secret chamber, ready furnished, with room for 12 creatures.
  - name: Planar Binding
    level: 4
    save: Spells negates
    text: You set a task for one summoned creature of 8 HD or less, and it must carry that task out.
  - name: Summon Greater Beast
    level: 4
    duration: 1 hour
    text: One animal or monster of 8 HD or less appears and does your bidding.
  - name: Summon Guardians
    level: 4
    duration: 1 hour
    text: You call up 2d4 warriors. Each is armed and has 2 HD.
  - name: Summon Portal
    level: 4
    range: 1 mile
    duration: 10 minutes
    text: You join two places that you know with a passage, which can be crossed in either direction.
  - name: Wall of Fire
    level: 4
    area: Up to 1,200 sq ft
    text: You raise a sheet of magical flame. Any creature that crosses it takes 1d6 damage.
  - name: Wall of Ice
    level: 4
    area: 60′ long, 20′ high
    text: You raise a wall of ice. Only a creature with more than 4 HD can smash its way through.
  - name: Wizard Eye
    level: 4
    range: 240′
    text: You call up an invisible eye. It floats anywhere in range, covering 120′ each round.
  - name: Conjure Elemental
    level: 5
    duration: Concentration
    text: >-
      An elemental of 16 HD appears, and does your bidding for as long as you concentrate. If your
      concentration breaks, it turns on you.
  - name: Conjure Mansion
    level: 5
    duration: 24 hours
    text: You raise a mansion in another dimension, with room for 100 guests.
  - name: Conjure Monster
    level: 5
    duration: 1 hour
    text: One creature of 12 HD or less appears and does your bidding.
  - name: Dimensional Prison
    level: 5
    duration: 24 hours
    save: Spells negates
    text: You shut one creature away in a sealed pocket of another dimension.
  - name: Gate of Return
    level: 5
    range: Same plane
    duration: 10 minutes
    text: A portal joins the spot where you stand to a prepared sanctuary, however far away on this plane.
  - name: Invisible Stalker
    level: 5
    duration: One task
    text: >-
      You set a task for an invisible air elemental of 8 HD. It keeps at the task until it succeeds or is
      destroyed.
  - name: Mass Teleport
    level: 5
    duration: Instant
    text: >-
      You whisk up to [[one creature per level => {count(level, 'creature')}]] to a place that you know well.
  - name: Pass-Wall
    level: 5
    area: 5′ wide, up to 10′ long
    duration: 30 minutes
    text: Solid rock parts to leave a passage.
  - name: Summon Army
    level: 5
    duration: 1 hour
    text: You call up [[2 HD of creatures per level => {2 * level} HD of creatures]], all under your command.
  - name: Telekinesis
    level: 5
    duration: Concentration, up to 1 hour
    text: By thought alone you move up to [[100 lb per level => {100 * level} lb]] at 20′ a round.
  - name: Teleport
    level: 5
    duration: Instant
    text: You whisk one creature to a known place. If the place is unfamiliar, the creature may go astray.
  - name: Wall of Stone
    level: 5
    area: Up to 1,000 cubic ft
    duration: Permanent
    text: You raise solid stone in whatever shape you like, so long as it is supported.
  - name: Astral Projection
    level: 6
    duration: 24 hours
    text: Your spirit travels to the Astral Plane, and as many as six companions go with you.
  - name: Conjure Citadel
    level: 6
    duration: Permanent
    text: You raise a fortified castle of as many as 100 rooms.
  - name: Conjure Dragon
    level: 6
    duration: 1 hour
    save: Spells to disobey
    text: You call up one dragon of 16 HD or less. If it fails its save, it does your bidding.
  - name: Dimensional Collapse
    level: 6
    area: 240′ radius
    duration: Instant
    save: Death to survive
    text: >-
      Portals in the area close, and extradimensional spaces there are destroyed. Any creature inside one dies
      if it fails its save.
  - name: Gate
    level: 6
    duration: 10 minutes
    text: You join this plane of existence to another with a portal, which can be crossed in either direction.
  - name: Imprisonment
    level: 6
    duration: Permanent
    save: Spells negates
    text: You shut one creature away for ever in a prison in another dimension.
  - name: Mass Conjuration
    level: 6
    duration: 1 hour
    text: You call up [[4 HD of creatures per level => {4 * level} HD of creatures]], all under your command.
  - name: Planar Ally
    level: 6
    text: You call a mighty being of 20 HD or less from another plane, and can bargain for its service or aid.
  - name: Plane Shift
    level: 6
    duration: Instant
    text: You cross to a different plane of existence, taking as many as eight companions with you.
  - name: Summon Titan
    level: 6
    duration: 1 hour
    save: Spells to disobey
    text: You call up one colossal creature of 20 HD. If it fails its save, it does your bidding.
  - name: Teleportation Circle
    level: 6
    range: Same plane
    duration: Permanent
    text: You join two places on one plane with a portal. Both must have been prepared.
  - name: Worldwalk
    level: 6
    range: Same plane
    duration: Instant
    text: You and as many as 12 companions arrive at once in any place on this plane that you know.
