"""Common first names. They only tip the balance where a list has no header."""

_NAMES = """
aaron ada adam ahmed ahmet alexander ali alina alma amelia amelie amir amira anna annika anton aria arthur
ava aylin ayşe ayse bea ben benjamin bruno can carl carla carlotta cem charlie charlotte chiara chloe clara
daniel david dora ela elena eli elias elif elisa elise ella ellie emil emilia emily emir emma emre eric erik
ethan eva evie fabian fatima fatma felix finja finn fiona florian freya frida frieda fritz george grace greta
hamza hanna hannah hannes harry hassan helena henri henry hugo ibrahim ida isabel isabella isla ivan ivy jack
jacob jakob james jan jana jannik jasmin johann johanna jona jonah jonas jonathan josé josefine joshua julia
julian juna jürgen jörg kai karl karla katharina kevin kim klara konstantin lara lars laura layla lea leah
lena leni lennard lenny leo leon leonie levi leyla lia liam lilli lilly lily lina linus lisa lotta lotte louis
louisa luca lucas lucy luis luisa luise luka lukas luna lya maja malia malte mara maria marie marlene marta
martha mathilda matilda mats matteo max maximilian maya mehmet melina merle mia mika mila milan milo mira
mohamed mohammed moritz muhammad mustafa nele nick nico niklas nils nina noah noel nora ole olga oliver olivia
omar oscar oskar otto paul paula philipp pia poppy rafael romy ronja rosa ruby sam samuel sara sarah selin
simon sofia sofie sophia sophie stella thea theo theodor tilda till tim timo tobias tom toni valentin
valentina victoria viktoria vincent william yasmin yara yusuf zeynep zoe zoë zoé ömer
"""
FIRST_NAMES = frozenset(_NAMES.split())
