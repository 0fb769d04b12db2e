source: glog
tables:
  crops:
    die: d8
    rows:
      - {roll: 1, name: potato}
      - {roll: 2, name: wheat}
      - {roll: 3, name: turnip}
      - {roll: 4, name: corn}
      - {roll: 5, name: rice}
      - {roll: 6, name: parsnip}
      - {roll: 7, name: radish}
      - {roll: 8, name: rutabaga}
  farm-animals:
    die: d6
    rows:
      - {roll: 1, name: Sheep}
      - {roll: 2, name: Goat}
      - {roll: 3, name: Cow}
      - {roll: 4, name: Duck}
      - {roll: 5, name: Goose}
      - {roll: 6, name: Mule}
  cart-loads:
    die: d6
    rows:
      - {roll: 1, name: tomatoes}
      - {roll: 2, name: nothing}
      - {roll: 3, name: straw}
      - {roll: 4, name: your dead}
      - {roll: 5, name: dirt}
      - {roll: 6, name: rocks}
  departures:
    source: kitgen
    note: How the old life ended. It is a rolled character’s background, so each must suit any profession.
    rows:
      - text: Walked out one morning and left the kettle on
      - text: Was replaced by a cousin, and nobody noticed
      - text: Came home to find the street had been moved
      - text: Left town a short way ahead of the torches
      - text: Was declared dead by a clerk, and took the hint
      - text: Took bad advice from a talking fish
      - text: Held a stranger’s horse, and things went on from there
      - text: Was struck by lightning and woke with ambitions
      - text: Fell asleep in a cart that was going a very long way
      - text: Lost everything but these boots on a snail race
      - text: Gave a bishop an honest opinion
      - text: Drew the short straw when the village needed a hero
      - text: Left at the interval of an arranged wedding
      - text: Was the only one out of town on the day it sank
      - text: Signed something at a fair
      - text: Outlived a prophecy and had made no other plans
      - text: Dug for a well and found a staircase
      - text: Was mistaken for someone braver, and is too polite to say
      - text: Went out for salt four years ago
      - text: Was blamed for the frogs
      - text: Inherited a weapon, a grudge and no instructions
      - text: Was left behind by a pilgrimage, on purpose
      - text: Answered a summons meant for the house next door
      - text: Counted the days that were left, and the coins
