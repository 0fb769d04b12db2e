source: glog
tables:
  getting-lost:
    title: Getting lost
    note: Roll for a watch of travel off road. An experienced woodsman adds 1.
    die: d6
    rows:
      - {roll: 1-2, text: Lost.}
      - {roll: 3, text: Lost if the going is difficult.}
      - {roll: 4-6, text: On course.}
  off-course:
    title: Off course
    note: The side of the hex by which a lost party leaves it.
    die: d6
    rows:
      - {roll: 1, short: N, text: North}
      - {roll: 2, short: NE, text: North-east}
      - {roll: 3, short: SE, text: South-east}
      - {roll: 4, short: S, text: South}
      - {roll: 5, short: SW, text: South-west}
      - {roll: 6, short: NW, text: North-west}
  searching-a-hex:
    title: Searching a hex
    note: Roll for a watch of exploring. An experienced woodsman adds 1.
    die: d6
    rows:
      - {roll: 1-2, text: Nothing.}
      - {roll: 3, text: "A hidden place, unless the going is difficult."}
      - {roll: 4-6, text: A hidden place.}
  lodging:
    title: Lodging
    rows:
      - {name: A bed for the night, value: 1}
      - {name: A room of your own, value: 2}
      - {name: A meal, value: 2}
      - {name: A hot bath, value: 2}
      - {name: Stall and fodder, value: 2}
