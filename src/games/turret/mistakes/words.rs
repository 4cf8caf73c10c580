//! What the turret catalogue says to a learner.

use crate::base::text::Text;

const RECENCY: Text = Text::new(
    "Among equal powers, the turret that fired most recently attacks, and the one that fired longest ago is the target.",
    "공격력이 같으면 가장 최근에 공격한 포탑이 공격자가 되고, 공격한 지 가장 오래된 포탑이 공격 대상이 됩니다.",
);
const WRAP: Text = Text::new(
    "The laser and the splash wrap around: rows modulo N, columns modulo M.",
    "레이저와 포탄의 피해는 가장자리를 넘으면 반대편으로 이어집니다. 행은 N, 열은 M으로 나눈 나머지입니다.",
);
const ROUTE: Text = Text::new(
    "Of the shortest routes, the laser takes the first in the order right, down, left, up, read from the attacker.",
    "최단 경로가 여럿이면, 공격자에서 출발해 우/하/좌/상 순서로 먼저 움직이는 경로를 고릅니다.",
);
const LASER_FIRST: Text = Text::new(
    "The laser is used whenever live turrets connect the two, and a shell only when they do not.",
    "부서지지 않은 포탑을 지나는 경로가 있으면 레이저로 공격하고, 경로가 없을 때만 포탄을 던집니다.",
);
const SPLASH: Text = Text::new(
    "A shell also hits the target's eight neighbours, except the attacker itself.",
    "포탄은 공격 대상의 주위 8칸에도 피해를 줍니다. 공격자 자신만 피해를 받지 않습니다.",
);
const REPAIR: Text = Text::new(
    "Every live turret that neither fired nor was hit in this turn gains 1.",
    "부서지지 않은 포탑 가운데 이번 턴의 공격과 무관했던 포탑은 공격력이 1 오릅니다.",
);
const STOP: Text = Text::new(
    "The game stops as soon as only one turret is left.",
    "부서지지 않은 포탑이 1개가 되면 그 즉시 중지합니다.",
);

mistakes! {
    HIT_COUNTS_AS_FIRED "hit-counts-as-fired" RECENCY,
        "Being hit counts as having fired" "공격받은 것을 공격한 것으로 기록함"
        "Records the turn for a turret that was hit, as if it had fired."
        "공격받은 포탑에도 공격한 턴을 기록합니다."
        "One table used both for \"last fired\" and for \"involved in this turn\". Keep two, and write the first for the attacker only."
        "'마지막으로 공격한 턴'과 '이번 공격과 관련 있음'을 한 배열로 관리하는지 보세요. 배열을 둘로 나누고, 공격한 턴은 공격자에게만 기록하세요.";
    TURNS_COUNTED_FROM_ZERO "turns-counted-from-zero" RECENCY,
        "Turns are counted from 0" "턴을 0부터 셈"
        "Cannot tell \"fired in the first turn\" from \"never fired\"."
        "첫 턴에 공격한 포탑과 한 번도 공격하지 않은 포탑을 구별하지 못합니다."
        "A turn loop that starts at 0, with the \"last fired\" table also filled with 0. Count turns from 1."
        "턴 반복문이 0부터 시작하고 공격한 턴 배열의 초깃값도 0인지 보세요. 턴은 1부터 세세요.";
    WEAKEST_SEARCH_CAPPED "weakest-search-capped" Text::new(
        "Powers start at 5,000 or less, but the bonus and repairs take them past it.",
        "공격력은 처음에만 5,000 이하입니다. 공격자로 뽑히거나 정비를 받으면 5,000을 넘을 수 있습니다.",
    ),
        "The search for the weakest starts at 5,000" "최솟값 탐색을 5,000에서 시작함"
        "Goes wrong once every live turret has 5,000 or more."
        "남은 포탑의 공격력이 모두 5,000 이상이 되면 틀립니다."
        "5000 or 5001 as the first minimum, which then finds no attacker. Start from a far larger number."
        "최솟값의 초깃값으로 5000이나 5001을 써서 공격자를 못 찾는지 보세요. 훨씬 큰 수로 시작해야 합니다.";
    ATTACKER_TIE_BREAK "attacker-tie-break" Text::new(
        "The attacker has the lowest power; then the most recent shot, the largest row + column, the largest column.",
        "공격자는 공격력이 가장 낮은 포탑입니다. 같으면 가장 최근에 공격한 포탑, 행과 열의 합이 큰 포탑, 열이 큰 포탑 순입니다.",
    ),
        "The attacker's tie-break is wrong" "공격자 선정 기준이 틀림"
        "Picks another attacker among equal powers."
        "공격력이 같을 때 다른 포탑을 공격자로 고릅니다."
        "Each sign in the attacker's comparison: the key is (power, -last fired, -(row + column), -column). Update every best-so-far value together."
        "공격자를 비교하는 부등호를 하나씩 보세요. 정렬 기준은 (공격력, -공격한 턴, -(행 + 열), -열)입니다. 후보를 바꿀 때는 기준 값을 모두 갱신해야 합니다.";
    TARGET_TIE_BREAK "target-tie-break" Text::new(
        "The target has the highest power; then the oldest shot, the smallest row + column, the smallest column.",
        "공격 대상은 공격력이 가장 높은 포탑입니다. 같으면 공격한 지 가장 오래된 포탑, 행과 열의 합이 작은 포탑, 열이 작은 포탑 순입니다.",
    ),
        "The target's tie-break is wrong" "공격 대상 선정 기준이 틀림"
        "Picks another target among equal powers."
        "공격력이 같을 때 다른 포탑을 공격 대상으로 고릅니다."
        "A comparison copied from the attacker's, with a sign left unchanged. The target is the last in the attacker's order."
        "공격자 코드를 복사하면서 부등호를 덜 바꾸지 않았는지 보세요. 공격자 기준으로 정렬한 맨 뒤가 공격 대상입니다.";
    TARGET_CHOSEN_AFTER_BONUS "target-chosen-after-bonus" Text::new(
        "The target is the strongest turret other than the attacker.",
        "공격 대상은 공격자 자신을 제외한 가장 강한 포탑입니다.",
    ),
        "The attacker can become its own target" "공격자가 자신을 공격 대상으로 고름"
        "Picks the target after the bonus, with the attacker still a candidate."
        "N + M을 더한 뒤에, 공격자를 빼지 않고 공격 대상을 고릅니다."
        "Where N + M is added. Choose both turrets first, or skip the attacker when choosing the target."
        "N + M을 더하는 위치를 보세요. 두 포탑을 먼저 고르거나, 공격 대상을 찾을 때 공격자를 건너뛰어야 합니다.";
    WRONG_BONUS "wrong-bonus" Text::new("The attacker gains N + M.", "공격자는 공격력이 N + M만큼 오릅니다."),
        "The bonus is not N + M" "공격자에게 N + M이 아닌 값을 더함"
        "Adds one side twice, which square boards hide."
        "한 변을 두 번 더합니다. N = M인 격자에서는 드러나지 않습니다."
        "The line that raises the attacker's power."
        "공격자의 공격력을 올리는 줄을 보세요.";
    WRAP_USES_WRONG_SIDE "wrap-uses-wrong-side" WRAP,
        "The wrap mixes up N and M" "가장자리 처리에서 N과 M을 혼동함"
        "Wraps at the wrong side's length, which square boards hide."
        "다른 변의 길이로 가장자리를 넘깁니다. N = M인 격자에서는 드러나지 않습니다."
        "Every % and edge test in the laser and the shell: (row + N) % N and (column + M) % M."
        "레이저와 포탄의 %와 경계 검사를 모두 보세요. (행 + N) % N, (열 + M) % M이어야 합니다.";
    NO_WRAP "no-wrap" WRAP,
        "Attacks stop at the edge" "공격이 가장자리를 넘지 못함"
        "Treats the edge as a wall."
        "가장자리를 벽으로 취급합니다."
        "A bounds test that skips a cell. Wrap it instead: (row + N) % N and (column + M) % M."
        "범위를 벗어난 칸을 건너뛰는 곳을 찾으세요. (행 + N) % N, (열 + M) % M으로 넘겨야 합니다.";
    DIRECTION_ORDER "direction-order" ROUTE,
        "The directions are tried in another order" "방향 우선순위가 틀림"
        "Takes another of the shortest routes."
        "최단 경로 가운데 다른 경로를 고릅니다."
        "The direction arrays: as (row, column), (0,1), (1,0), (0,-1), (-1,0). Check that x and y are not swapped, and that a later visit never overwrites where a cell was reached from."
        "방향 배열을 보세요. (행, 열)로 (0,1), (1,0), (0,-1), (-1,0) 순서여야 합니다. x와 y가 바뀌지 않았는지, 먼저 저장한 이전 칸을 나중 방문이 덮어쓰지 않는지도 보세요.";
    ROUTE_FROM_TARGET "route-from-target" ROUTE,
        "The route is chosen from the target's end" "경로를 공격 대상 쪽에서 고름"
        "Applies the direction order starting from the target."
        "방향 우선순위를 공격 대상 쪽에서부터 적용합니다."
        "A BFS from the target, or a walk back over distances. Search from the attacker, and store where each cell was first reached from."
        "공격 대상에서 BFS를 시작하거나 거리 배열만 보고 역추적하는지 보세요. 공격자에서 시작하고, 칸마다 처음 방문했을 때의 이전 칸을 저장하세요.";
    LONG_ROUTE_SHELLED "long-route-shelled" LASER_FIRST,
        "A long route is taken for no route" "긴 경로를 없는 것으로 봄"
        "Fires a shell when the route is long."
        "경로가 길면 레이저 대신 포탄을 던집니다."
        "A small first value for the shortest length, or a depth limit. A winding route can be far longer than N + M."
        "최단 거리의 초깃값이나 탐색 깊이 제한이 작은지 보세요. 돌아가는 경로는 N + M보다 훨씬 길 수 있습니다.";
    ADJACENT_TARGET_SHELLED "adjacent-target-shelled" LASER_FIRST,
        "A target next door is shelled" "바로 옆 대상에 포탄을 던짐"
        "Takes a route with nothing between the two for no route."
        "사이에 포탑이 없는 경로를 경로가 없는 것으로 봅니다."
        "An empty list that means both \"no route\" and \"nothing in between\", as in `if not path`."
        "빈 리스트가 '경로 없음'과 '사이에 포탑 없음'을 둘 다 뜻하는지 보세요. `if not path` 같은 조건입니다.";
    TARGET_HIT_BEFORE_ROUTE "target-hit-before-route" LASER_FIRST,
        "The target is damaged before the route is found" "경로를 찾기 전에 피해를 줌"
        "Damages the target first, so one that breaks is unreachable and gets shelled."
        "공격 대상에게 먼저 피해를 줍니다. 대상이 부서지면 경로를 찾지 못해 포탄을 던집니다."
        "The line that lowers the target's power. Move it after the route search."
        "공격 대상의 공격력을 깎는 줄을 경로 탐색 뒤로 옮기세요.";
    SPLASH_HITS_ATTACKER "splash-hits-attacker" SPLASH,
        "The splash hits the attacker" "포탄이 공격자에게도 피해를 줌"
        "Damages the attacker when it stands beside the target."
        "공격자가 대상의 주위 8칸에 있으면 공격자도 피해를 받습니다."
        "The test for the attacker in the loop over eight neighbours. It must be there, and come after the wrap."
        "8방향 반복문에서 공격자를 건너뛰는지 보세요. 그 검사는 가장자리를 넘긴 다음의 좌표로 해야 합니다.";
    SPLASH_SPARES_LINE "splash-spares-line" SPLASH,
        "The splash spares the attacker's row or column" "포탄이 공격자의 행이나 열을 건너뜀"
        "Spares other turrets in line with the attacker."
        "공격자와 같은 줄에 있는 다른 포탑도 피해를 받지 않습니다."
        "`r != ar && c != ac`, which should be `!(r == ar && c == ac)`."
        "`r != ar && c != ac` 같은 조건을 찾으세요. `!(r == ar && c == ac)`여야 합니다.";
    HALF_ROUNDS_UP "half-rounds-up" Text::new(
        "Half damage is the attacker's power divided by 2, rounded down.",
        "절반 피해는 공격력을 2로 나눈 몫입니다.",
    ),
        "Half damage is rounded up" "절반 피해를 올림함"
        "Rounds half of an odd power up."
        "공격력이 홀수일 때 절반을 올림합니다."
        "ceil, round or (P + 1) / 2; or P / 2 in floating point, with the result cut to an integer afterwards."
        "ceil, round, (P + 1) / 2를 찾으세요. P / 2를 실수로 뺀 뒤에 정수로 바꿔도 올림한 것과 같아집니다.";
    STALE_HIT_FLAGS "stale-hit-flags" REPAIR,
        "Old hits keep a turret from repair" "공격 관련 표시를 초기화하지 않음"
        "Leaves a turret marked as involved, so it is never repaired again."
        "공격과 관련됐다는 표시가 남아서, 그 포탑은 다시는 정비를 받지 못합니다."
        "Where the \"involved\" table is cleared: in every turn, for all N x M cells. In Python, a missing `global` makes a new table instead."
        "표시 배열을 턴마다 N x M칸 모두 초기화하는지 보세요. Python에서는 `global`을 빠뜨리면 지역 변수만 새로 생깁니다.";
    BROKEN_TURRETS_REPAIRED "broken-turrets-repaired" REPAIR,
        "Broken turrets are repaired" "부서진 포탑을 정비함"
        "Also gives 1 to broken turrets, which brings them back."
        "부서진 포탑에도 1을 더해서 되살립니다."
        "A missing test for power > 0 in the repair."
        "정비할 때 공격력이 0보다 큰지 검사하는지 보세요.";
    NO_STOP_AT_ONE_TURRET "no-stop-at-one-turret" STOP,
        "The game does not stop at one turret" "포탑이 하나 남아도 멈추지 않음"
        "Goes wrong once one turret is left with turns still to play."
        "턴이 남았는데 포탑이 하나만 남으면 틀립니다."
        "Count the live turrets at the start of every turn. With one left, leave the loop and print the answer."
        "턴을 시작할 때마다 남은 포탑을 세세요. 하나뿐이면 반복문을 빠져나와 답을 출력해야 합니다.";
    BONUS_BEFORE_STOP "bonus-before-stop" STOP,
        "The last turret gets one more bonus" "멈추기 전에 N + M을 한 번 더 더함"
        "Gives the last turret N + M once more before it stops."
        "마지막 포탑에 N + M을 더한 다음에야 멈춥니다."
        "The test for one turret. It must come before the attacker gains N + M."
        "포탑이 하나인지 검사하는 위치를 보세요. 공격자에게 N + M을 더하기 전이어야 합니다.";
}
