"""The fast methods for the mansion, in the order that `schedule` and `connected` run them.

| When | File | Idea, by its standard name | Tag |
|---|---|---|---|
| Given rooms | given | A race; or one entry of the table | M0TB |
| Several parts | disconnected | Cop numbers add over components | 20PT |
| No table | corners | Dismantling, and corner ranking | M0CO, 20PL |
| | races | Distances in a tree, from given rooms or for a prey who must move | 20RA |
| | bounds | The girth bound; a packing bound; a greedy dominating set | 20EX, 20FR |
| | encirclement | A forward search, two turns deep | 20CT |
| One team after another | numbering | A labelling with few differences across doors | |
| | placements | Sets of placements as bit sets, moved by shifts or by slices | 20BT |
| | table | Retrograde analysis | M0TB, 20BT |
| | orbit_table | Retrograde analysis on the orbits of automorphisms | 20SY |
| | witness | The table, or a strategy read off it, as evidence | |
| Surveys | packed_table | Retrograde analysis in one integer | 20BT |

`incumbent` holds the best answer so far. Corners and the packing bound need two-way doors and a
prey who may stay, and the girth bound needs two-way doors. The others hold under every rule.
"""
