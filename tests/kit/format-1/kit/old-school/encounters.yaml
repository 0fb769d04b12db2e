# Edit anything here, then print the kit's folder again with: kitgen print FOLDER
format: 1
system: bx
kind: encounters
level: 4
cards:
  - creature: Blood cap
    count: 4
    text: Balancing a rock above the way.
    distance: 10
    surprised: neither
    notes:
      - 'Reaction: Hostile. Will fight unless paid off.'
  - kind: trap
    title: Folding stair
    text: Each step of this flight has a hinge. There is a heap of old straw at the bottom, with bones in it.
    notes:
      - 'Trigger: Leaning on the handrail.'
      - 'Effect: The steps go flat. All on them must save vs paralysis or slide onto spikes for 2d6.'
      - 'Foiling it: Leave the rail alone.'
    harm: 2d6
  - kind: discovery
    title: Speaking tube
    text: A brass funnel sticks out of the wall, stopped with a cork. It is murmuring.
    notes:
      - 'Listening: Look ahead to the next creature card, and let them overhear it. Sound goes both ways.'
  - creature: Owl-faced bear
    count: 2
    text: Hooting for a lost cub.
    distance: 50
    surprised: neither
    notes:
      - 'Reaction: Peaceable. Will slip off if given room.'
