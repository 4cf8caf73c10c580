//! What the castle catalogue says to a learner.

use crate::base::text::Text;

const TOGETHER: Text = Text::new(
    "All three archers aim at the same board, so two may pick the same enemy.",
    "세 궁수는 동시에 공격합니다. 그래서 같은 적을 함께 노릴 수도 있습니다.",
);
const RANGE: Text = Text::new(
    "An archer reaches an enemy when |r1 - r2| + |c1 - c2| is at most D.",
    "궁수는 거리 |r1 - r2| + |c1 - c2|가 D 이하인 적을 공격합니다.",
);
const NEAREST: Text = Text::new(
    "An archer shoots the nearest enemy; among equally near ones, the leftmost.",
    "궁수는 가장 가까운 적을 공격하고, 그런 적이 여럿이면 가장 왼쪽 적을 공격합니다.",
);
const PLACEMENTS: Text = Text::new(
    "Every choice of three of the M columns is played, each from the starting board.",
    "M개의 열에서 세 곳을 고르는 모든 배치를, 매번 처음 격자판에서 시작해 봐야 합니다.",
);

mistakes! {
    SEQUENTIAL_SHOTS "sequential-shots" TOGETHER,
        "The archers shoot one after another" "궁수가 한 명씩 차례로 공격함"
        "Removes each kill before the next archer aims."
        "적을 바로 지운 뒤에 다음 궁수가 공격할 적을 찾습니다."
        "A cell set to 0 inside the loop over the archers. Collect the three targets first, and remove them afterwards."
        "궁수 반복문 안에서 칸을 0으로 바꾸는 곳을 찾으세요. 세 궁수가 노리는 적을 먼저 모은 다음 한꺼번에 지워야 합니다.";
    RING_BY_RING "ring-by-ring" TOGETHER,
        "Kills are removed after each distance" "거리마다 적을 지움"
        "Searches distance 1, 2, ... for all archers together, and removes the kills after each distance."
        "세 궁수가 함께 거리 1, 2, ... 순으로 찾으면서, 거리 하나가 끝날 때마다 적을 지웁니다."
        "Enemies removed inside the loop over distances, or inside one BFS that the archers share. Remove them once all three have aimed."
        "거리 반복문이나 세 궁수가 함께 쓰는 BFS 안에서 적을 지우는 곳을 찾으세요. 셋 다 공격할 적을 정한 뒤에 지워야 합니다.";
    SHARED_TARGET_COUNTED_TWICE "shared-target-counted-twice" Text::new(
        "An enemy counts once, however many archers shoot it.",
        "여러 궁수에게 공격받은 적도 한 번만 셉니다.",
    ),
        "A shared target counts more than once" "같은 적을 여러 번 셈"
        "Counts a kill for every archer that aimed at the enemy."
        "그 적을 노린 궁수의 수만큼 셉니다."
        "Count only while the cell still holds an enemy. A JavaScript Set does not merge equal arrays, nor a Java HashSet equal int[]."
        "칸에 적이 아직 있을 때만 세세요. JavaScript의 Set과 Java의 HashSet은 내용이 같은 배열을 하나로 합치지 않습니다.";
    SEARCH_OVERRUNS_RANGE "search-overruns-range" RANGE,
        "The search runs one step past D" "탐색이 D를 한 칸 넘어감"
        "Also shoots an enemy two rows up and D - 1 columns to the side, at distance D + 1."
        "두 행 위, 옆으로 D - 1칸 떨어진 적(거리 D + 1)까지 공격합니다."
        "A BFS that tests the distance only after it has looked at a neighbour. Skip a cell as soon as it leaves the queue with distance >= D."
        "이웃 칸을 본 뒤에야 거리를 검사하는 BFS를 찾으세요. 큐에서 꺼낸 칸의 거리가 D 이상이면 바로 continue 해야 합니다.";
    RANGE_OFF_BY_ONE "range-off-by-one" RANGE,
        "The range is off by one" "공격 거리가 1 어긋남"
        "Uses a range that differs from D by one."
        "공격 거리가 D와 1만큼 다릅니다."
        "< where <= belongs, or the reverse; and the archer's row, which is just below the board, so the cell above it is at distance 1."
        "<와 <=를 바꿔 쓰지 않았는지, 궁수를 격자판 바로 아래 행에 두었는지 보세요. 궁수 바로 위 칸의 거리가 1입니다.";
    RANGE_IGNORES_COLUMNS "range-ignores-columns" RANGE,
        "The range counts rows only" "공격 거리에 행만 셈"
        "Shoots any enemy within D rows, however far to the side."
        "D행 안에 있는 적이면 옆으로 아무리 멀어도 공격합니다."
        "A loop over the last D rows that never compares the whole distance with D."
        "아래 D개 행을 돌면서 전체 거리는 D와 비교하지 않는 곳을 찾으세요.";
    RANGE_CAPPED_BY_ROWS "range-capped-by-rows" RANGE,
        "The range is cut to N" "공격 거리를 N으로 줄임"
        "Uses min(D, N), so it misses enemies far to the side on a low board."
        "공격 거리로 min(D, N)을 써서, 행이 적은 격자판에서 옆으로 먼 적을 놓칩니다."
        "A distance loop bounded by N, or one that stops when straight ahead leaves the board. The sides can still be in range."
        "거리 반복문을 N까지만 돌거나, 정면이 격자판을 벗어나면 멈추는 곳을 찾으세요. 옆쪽은 아직 공격 거리 안일 수 있습니다.";
    STRAIGHT_LINE_DISTANCE "straight-line-distance" Text::new(
        "The distance between two cells is |r1 - r2| + |c1 - c2|.",
        "두 칸의 거리는 |r1 - r2| + |c1 - c2|입니다.",
    ),
        "Distance is measured in a straight line" "직선 거리로 잼"
        "Uses Euclidean distance."
        "유클리드 거리를 씁니다."
        "A square, sqrt, pow or hypot in the distance."
        "거리를 계산하는 곳에 제곱, sqrt, pow, hypot이 있는지 보세요.";
    ROW_BEFORE_DISTANCE "row-before-distance" NEAREST,
        "The row is compared before the distance" "거리보다 행을 먼저 봄"
        "Of the enemies in range, takes one in the lowest row, even if another is nearer."
        "더 가까운 적이 있어도, 공격 거리 안에서 가장 아래 행의 적을 공격합니다."
        "A scan from the bottom row that stops at the first enemy in range. Compare all of them by (distance, column)."
        "아래 행부터 훑다가 처음 찾은 적에서 멈추는 곳을 찾으세요. 모든 적을 (거리, 열)로 비교해야 합니다.";
    COLUMN_BEFORE_DISTANCE "column-before-distance" NEAREST,
        "The column is compared before the distance" "거리보다 열을 먼저 봄"
        "Of the enemies in range, takes the leftmost, even if another is nearer."
        "더 가까운 적이 있어도, 공격 거리 안에서 가장 왼쪽 적을 공격합니다."
        "A scan from the left that stops at the first enemy in range, or a sort by column first. Compare by (distance, column)."
        "왼쪽부터 훑다가 처음 찾은 적에서 멈추거나 열부터 정렬하는 곳을 찾으세요. (거리, 열)로 비교해야 합니다.";
    TIE_BY_ROW "tie-by-row" NEAREST,
        "A tie in distance is settled by row" "거리가 같을 때 행으로 고름"
        "Among the nearest enemies, takes the first that its scan meets, not the leftmost."
        "가장 가까운 적이 여럿일 때, 가장 왼쪽 적이 아니라 탐색 순서에 따라 고릅니다."
        "A comparison of distances alone, or a sort by (distance, row, column). Compare columns on a tie; a BFS must try left, up, right."
        "거리만 비교하거나 (거리, 행, 열)로 정렬하는 곳을 찾으세요. 거리가 같으면 열을 비교하고, BFS라면 왼쪽, 위, 오른쪽 순서여야 합니다.";
    TIE_RIGHTMOST "tie-rightmost" NEAREST,
        "A tie in distance goes to the right" "거리가 같을 때 오른쪽을 고름"
        "Among the nearest enemies, takes the rightmost."
        "가장 가까운 적이 여럿일 때 가장 오른쪽 적을 공격합니다."
        "The direction of the column comparison, or a <= that lets a later enemy replace an equally near one."
        "열을 비교하는 부등호의 방향과, 거리가 같은 나중 적으로 덮어쓰는 <=가 있는지 보세요.";
    MOVE_BEFORE_SHOOTING "move-before-shooting" Text::new(
        "The archers shoot first; then the enemies move down.",
        "궁수의 공격이 끝난 다음에 적이 아래로 이동합니다.",
    ),
        "The enemies move before the first shot" "공격하기 전에 적이 이동함"
        "Moves the enemies first, so the bottom row is never shot at."
        "적을 먼저 옮겨서, 맨 아래 행의 적을 공격하지 못합니다."
        "The order of the two calls in a turn; or, if the archers move up instead, the row that they start in."
        "턴 안에서 공격과 이동의 순서를 보세요. 적 대신 궁수를 올리는 방식이라면 궁수가 시작하는 행을 보세요.";
    WRONG_TURN_COUNT "wrong-turn-count" Text::new(
        "The game goes on until no enemy is left, which can take N turns.",
        "적이 모두 없어질 때까지 진행합니다. N턴까지 걸릴 수 있습니다.",
    ),
        "The game stops too early" "게임이 너무 일찍 끝남"
        "Stops while enemies are still on the board."
        "적이 남아 있는데 게임을 끝냅니다."
        "The bound of the loop over turns. It must run N times."
        "턴 반복문의 범위를 보세요. N번 돌아야 합니다.";
    BOARD_NOT_RESTORED "board-not-restored" PLACEMENTS,
        "The board is not restored" "격자판을 되돌리지 않음"
        "Plays only the first placement on the starting board."
        "첫 배치만 처음 격자판에서 시작합니다."
        "A missing or shallow copy: board[:], clone() and slice() share the rows. Copy each row for each placement."
        "복사를 빠뜨렸거나 얕은 복사를 했는지 보세요. board[:], clone(), slice()는 행을 공유합니다. 배치마다 각 행을 복사해야 합니다.";
    COLUMNS_FROM_ROWS "columns-from-rows" PLACEMENTS,
        "Archers stand only in the first N columns" "궁수를 앞의 N개 열에만 배치함"
        "Chooses the archers' columns from N, not from M."
        "궁수의 자리를 M개가 아니라 N개의 열에서 고릅니다."
        "N where M belongs, in the loops or the combinations that place the archers."
        "궁수를 배치하는 반복문이나 조합에서 M 대신 N을 쓰지 않았는지 보세요.";
    LAST_COLUMN_UNUSED "last-column-unused" PLACEMENTS,
        "No archer stands in the last column" "마지막 열에 궁수를 배치하지 않음"
        "Never puts an archer in the last column."
        "마지막 열에는 궁수를 배치하지 않습니다."
        "The upper bound of the combination, or a recursion that returns at index M before it tests for three archers."
        "조합의 끝 범위를 보세요. 재귀라면 세 명을 다 골랐는지 보기 전에 인덱스가 M이라고 return 하지 않는지 보세요.";
}
