defaults: {map: a, cell: {x: 2}}
checks:
  - {start: [0, 0], goal: [[1, 1]], cost: 1.41, costs: exact}
