"""The fast methods for the castle, in the order that `schedule` runs them for one number of looks.

| When | File | Idea, by its standard name | Tag |
|---|---|---|---|
| No search | forest | The spine walk of a lobster; or a cycle, or a forbidden tree | C0CH, C0SH |
| | lemmas | Degeneracy (the k-core); a matching bound | 10CO, 10DR |
| | wings | Components, bipartitions and breadth-first orders | 10WI, 10RV |
| | sweep | A monotone strategy along a linear layout | 10SW |
| The verdict | verdict | Best-first search for an antichain of states | 10FA |
| | isoperimetry | The vertex-isoperimetric profile, by a frontier recurrence | 10IS, 10EX |
| The fewest nights | counting | An abstraction to counts of rooms, solved backwards | 10CG |
| | grouping | Its groups: rings round the rooms of least degree | |
| | descent | A greedy sweep along nested orders, guided by the counts | |
| | ledger | An additive pattern database, one for each side | 10LE, 10WA |
| | symmetry | Automorphisms, from `graphs.orbits` | 10SY |
| | shortest | Beam search, widened until it is breadth-first branch and bound | 10BF |
| If asked for | room_order | The lexicographically first, by self-reduction | 10FS |
| | forest_order | The same for one look in a forest, by greedy scheduling | C0EV, 10FF |

`inquiry` runs the schedule within a budget, for one number of looks or to find the fewest.
`incumbent` holds the best answer so far, and `proofs` what its lower bound rests on. The searches
share `board` (states as bit sets, 10GU), `dominance` (a subsumption index, 10DO), `estimate` (the
bounds together), `tables` (what is worked out once) and `pacing`.

The forest, the two sides, the ledger and the symmetries need two-way doors, and stand aside without
them.
"""
