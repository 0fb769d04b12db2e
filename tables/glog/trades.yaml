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
