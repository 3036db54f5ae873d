"""The fast methods for Find Sophie, in the order that `schedule` and `rounds` run them.

| When | File | Idea, by its standard name | Tag |
|---|---|---|---|
| At once | first_routes | Depth-first search of the shortest-path tree; nearest neighbour | 30OW |
| | easy_bounds | Distance, entry and tree bounds | 30DI, 30EN, 30TR |
| Special shapes | stars | Smith's rule | S0ST |
| | corridors | The interval recurrence for a line | S0CO, 30CO |
| No short cuts | single_visits | Branch and bound over Hamiltonian paths; toughness | |
| | rotations | Pósa's rotations, for a first route | |
| Any other flat | distances | The metric closure, by Dijkstra or Floyd and Warshall | S0OR |
| Each round | local_search, tour | Iterated local search, with 2-opt and Or-opt moves | |
| | levels | State-space relaxation of the probabilities | 30CH |
| | relaxation | The ng-route relaxation | 30LR, 30LB |
| | multipliers, bundle | A proximal bundle method for the Lagrange multipliers | |
| | subsets | The Held–Karp recurrence, pruned by bounds | 30PS |
| | deadlines | Dominance by moving one room earlier | 30DL |

`incumbent` holds the best walk and bound so far, `table` the distances, and `paths` Dijkstra's
search. Stars, corridors and the tree bound need doors that are the same both ways.
"""
