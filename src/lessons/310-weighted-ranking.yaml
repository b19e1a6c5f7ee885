keyglass: 1
id: weighted-ranking
title:
  en: Today’s popular products
  ko: 오늘의 인기 상품
text:
  en: What makes a product popular? A view says a little, a like says more, and an order says most. Give each kind of event a weight, add the points up in a sorted set, and the ranking is always ready to read. The hard part is keeping one signal from drowning the others.
  ko: 어떤 상품이 인기 상품일까요? 조회는 약한 신호이고, 좋아요는 그보다 강하며, 주문은 가장 강합니다. 이벤트마다 가중치를 정해 정렬 집합에 점수를 쌓으면 랭킹은 언제든 읽을 수 있습니다. 어려운 점은 한 신호가 나머지를 덮어 버리지 않게 하는 것입니다.
steps:
  - text:
      en: Let a view be worth 0.1 and a like 0.2. A like that is taken back is worth -0.2. Each day has a key of its own, with the date in its name, and `ZINCRBY` creates both key and member as needed.
      ko: 조회는 0.1점, 좋아요는 0.2점, 좋아요 취소는 -0.2점으로 정합니다. 날마다 이름에 날짜가 든 키를 따로 쓰고, 키와 멤버는 `ZINCRBY`가 필요할 때 만들어 줍니다.
    run: |
      @repeat 1..100 ZINCRBY ranking:20260101 0.1 mug
      @repeat 1..20 ZINCRBY ranking:20260101 0.2 mug
      ZINCRBY ranking:20260101 0.1 lamp
      ZINCRBY ranking:20260101 0.2 lamp
    after:
      en: A hundred views and twenty likes give the mug about {{14|ZSCORE ranking:20260101 mug}} points. The events themselves are not kept, so the set has just {{2|ZCARD ranking:20260101}} members.
      ko: 조회 100번과 좋아요 20개로 mug는 약 {{14|ZSCORE ranking:20260101 mug}}점이 되었습니다. 이벤트 자체는 저장하지 않으므로 멤버는 {{2|ZCARD ranking:20260101}}개뿐입니다.
  - text:
      en: The lamp has one view and one like. How many products have a score of exactly 0.3?
      ko: lamp는 조회 한 번에 좋아요 하나입니다. 점수가 정확히 0.3인 상품은 몇 개일까요?
    run: ZCOUNT ranking:20260101 0.3 0.3
    predict:
      - 0
      - 1
      - 2
    after:
      en: There are {{0|reply}}. Look at the lamp’s score in the picture. Scores are binary floating-point numbers, in which a tenth is never exact. That is harmless for ranking, but round a score before you show it, and use whole points if ties must be exact.
      ko: '{{0|reply}}개입니다. 그림에서 lamp의 점수를 보세요. 점수는 이진 부동소수점 수여서 0.1을 정확히 나타내지 못합니다. 순위를 매기는 데는 지장이 없지만 보여 줄 때는 반올림하고, 동점을 정확히 가려야 한다면 정수 점수를 쓰세요.'
  - text:
      en: An order has the weight 0.7. What if we multiply that by the money spent? One person buys a laptop for 1,200,000 won.
      ko: 주문의 가중치는 0.7입니다. 여기에 주문 금액을 그대로 곱하면 어떻게 될까요? 한 사람이 120만 원짜리 노트북을 삽니다.
    run: |
      @set price 1200000
      @program A <<LUA
      redis.call('ZINCRBY', 'ranking:20260101', 0.7 * price, 'laptop')
      LUA
      @finish A
    after:
      en: That one order is worth {{840,000|ZSCORE ranking:20260101 laptop}} points, and no number of likes will matter again. We have built a list of expensive things. Notice that `@set` binds a name, and that a program reads it as plain `price`, without `${…}`.
      ko: 주문 한 건이 {{840,000|ZSCORE ranking:20260101 laptop}}점입니다. 이래서는 좋아요가 아무리 많아도 소용없고, 인기 순위가 아니라 가격 순위가 됩니다. `@set`은 이름에 값을 묶어 주며, 프로그램에서는 그 이름을 `${…}` 없이 `price`로 읽는다는 점도 봐 두세요.
  - text:
      en: A logarithm tames the amount. `math.log(1 + x)`, which other languages call log1p, is 0 for a free item, and grows by about the same step for each tenfold rise. We score the laptop afresh, and one lamp is sold for 30,000 won. Who leads?
      ko: 로그를 씌우면 금액의 영향이 누그러집니다. 다른 언어에서 log1p라고 부르는 `math.log(1 + x)`는 공짜 상품이면 0이고 금액이 열 배가 될 때마다 거의 같은 폭으로 늘어납니다. 노트북의 점수를 다시 매기고, 3만 원짜리 lamp도 하나 팔립니다. 1위는 무엇일까요?
    run: |
      ZREM ranking:20260101 laptop
      @program A <<LUA
      redis.call('ZINCRBY', 'ranking:20260101', 0.7 * math.log(1 + price), 'laptop')
      redis.call('ZINCRBY', 'ranking:20260101', 0.7 * math.log(1 + 30000), 'lamp')
      LUA
      @finish A
      ZRANGE ranking:20260101 0 0 REV
    predict:
      - laptop
      - lamp
      - mug
    after:
      en: The `{{mug|reply}}` leads, on views and likes alone. The laptop costs forty times as much as the lamp, yet they have about {{9.8|EVAL "return string.format('%.1f', redis.call('ZSCORE', KEYS[1], 'laptop'))" 1 ranking:20260101}} and {{7.5|EVAL "return string.format('%.1f', redis.call('ZSCORE', KEYS[1], 'lamp'))" 1 ranking:20260101}} points.
      ko: 조회와 좋아요만으로 `{{mug|reply}}`가 1위입니다. 노트북은 lamp보다 마흔 배 비싸지만 점수는 각각 약 {{9.8|EVAL "return string.format('%.1f', redis.call('ZSCORE', KEYS[1], 'laptop'))" 1 ranking:20260101}}점과 {{7.5|EVAL "return string.format('%.1f', redis.call('ZSCORE', KEYS[1], 'lamp'))" 1 ranking:20260101}}점입니다.
  - text:
      en: At midnight a new key begins, and the first click would decide the top spot. So carry a tenth of yesterday over. `ZUNIONSTORE` takes a key for its result, the number of sources, the sources, and a weight for each. It multiplies and adds.
      ko: 자정이 되면 새 키를 쓰므로 첫 클릭 하나가 1위를 정해 버립니다. 그래서 어제 점수의 10분의 1을 넘겨받습니다. `ZUNIONSTORE`는 결과를 담을 키, 원본의 개수, 원본들, 원본별 가중치를 받아서 곱하고 더합니다.
    run: |
      @wait 1d
      ZINCRBY ranking:20260102 0.1 socks
      ZUNIONSTORE ranking:20260102 2 ranking:20260102 ranking:20260101 WEIGHTS 1 0.1
    after:
      en: The new day opens with `{{mug, laptop, lamp, socks|ZRANGE ranking:20260102 0 -1 REV}}`. The mug’s head start is only about {{1.4|ZSCORE ranking:20260102 mug}} points, so today’s events will soon take over. To try other weights on a whole stream of events, open Ranking in the Labs menu.
      ko: 새날의 랭킹은 `{{mug, laptop, lamp, socks|ZRANGE ranking:20260102 0 -1 REV}}` 순으로 시작합니다. mug가 넘겨받은 점수는 약 {{1.4|ZSCORE ranking:20260102 mug}}점뿐이어서 곧 오늘의 이벤트가 순위를 좌우하게 됩니다. 실험실 메뉴의 랭킹에서는 이벤트 스트림 전체에 다른 가중치를 적용해 볼 수 있습니다.
exercises:
  - id: events
    title:
      en: Score three events
      ko: 이벤트 세 건 반영하기
    task:
      en: In the sorted set `ranking:${day}`, record a view of `product:1` (0.1), a like of `product:2` (0.2), and a like of `product:3` that was taken back (-0.2). All three have points already.
      ko: 정렬 집합 `ranking:${day}`에 `product:1`의 조회(0.1), `product:2`의 좋아요(0.2), `product:3`의 좋아요 취소(-0.2)를 반영하세요. 세 상품 모두 이미 점수가 있습니다.
    setup: |
      @repeat 1..1 SET pick 202601${rand(10,28)}
      @let day = GETDEL pick
      @repeat 1..5 ZADD ranking:${day} ${rand(1,99)} product:${i}
    checks:
      - keys: '*'
    hints:
      - en: '`ZADD` would replace the points that are there.'
        ko: '`ZADD`를 쓰면 이미 쌓인 점수를 덮어씁니다.'
      - en: '`ZINCRBY` takes the key, the amount and the member, and the amount may be negative.'
        ko: '`ZINCRBY`의 인자는 키, 더할 값, 멤버이고, 더할 값은 음수여도 됩니다.'
    solution: |
      ZINCRBY ranking:${day} 0.1 product:1
      ZINCRBY ranking:${day} 0.2 product:2
      ZINCRBY ranking:${day} -0.2 product:3
    right:
      - |
        ZADD events 0.1 product:1 0.2 product:2 -0.2 product:3
        ZUNIONSTORE ranking:${day} 2 ranking:${day} events
        DEL events
    wrong:
      - ZADD ranking:${day} 0.1 product:1 0.2 product:2 -0.2 product:3
  - id: order
    title:
      en: Score an order
      ko: 주문 반영하기
    task:
      en: Somebody orders `${quantity}` of `product:1` at `${price}` won each. Add 0.7 × log(1 + price × quantity) to its score in `ranking:today`. Use the natural logarithm, and don’t round.
      ko: 누군가 개당 `${price}`원인 `product:1`을 `${quantity}`개 주문했습니다. `ranking:today`에서 이 상품의 점수에 0.7 × log(1 + 가격 × 수량)을 더하세요. 자연로그를 쓰고 반올림은 하지 마세요.
    setup: |
      @repeat 1..5 ZADD ranking:today ${rand(1,99)} product:${i}
      @repeat 1..1 MSET pick:1 ${rand(10,900)}00 pick:2 ${rand(2,5)}
      @let price = GETDEL pick:1
      @let quantity = GETDEL pick:2
    checks:
      - keys: '*'
    hints:
      - en: Redis has no command for logarithms, so work it out in a program, as step 4 did.
        ko: Redis에는 로그를 구하는 명령이 없으므로 4단계처럼 프로그램에서 계산하세요.
      - en: After `@program A <<LUA`, the names are plain `price` and `quantity`.
        ko: '`@program A <<LUA` 안에서는 이름을 `price`, `quantity`로 그냥 씁니다.'
      - en: The amount is `0.7 * math.log(1 + price * quantity)`.
        ko: 더할 값은 `0.7 * math.log(1 + price * quantity)`입니다.
    solution: |
      @program A <<LUA
      redis.call('ZINCRBY', 'ranking:today', 0.7 * math.log(1 + price * quantity), 'product:1')
      LUA
    right:
      - EVAL "return redis.call('ZADD', KEYS[1], 'INCR', math.log((ARGV[1] * ARGV[2] + 1) ^ 0.7), 'product:1')" 1 ranking:today ${price} ${quantity}
    wrong:
      - |
        @program A <<LUA
        redis.call('ZINCRBY', 'ranking:today', 0.7 * quantity * math.log(1 + price), 'product:1')
        LUA
  - id: blend
    title:
      en: Choose the weights later
      ko: 가중치는 나중에 정하기
    task:
      en: This shop keeps plain counts in three sorted sets, `views`, `likes` and `orders`, so that it can change its weights at any time. In one command, build `ranking`, where a product’s score is 0.1 × views + 0.2 × likes + 0.7 × orders. A product that is missing from a set counts 0 there. Leave the three sets as they are.
      ko: 이 쇼핑몰은 가중치를 언제든 바꿀 수 있도록 정렬 집합 `views`, `likes`, `orders`에 횟수만 따로 저장합니다. 상품의 점수가 0.1 × 조회 수 + 0.2 × 좋아요 수 + 0.7 × 주문 수인 `ranking`을 명령 하나로 만드세요. 어떤 집합에 없는 상품은 그 횟수를 0으로 칩니다. 세 집합은 그대로 두세요.
    setup: |
      @repeat 1..8 ZADD views ${rand(1000,99999)} product:${i}
      @repeat 1..6 ZADD likes ${rand(100,999)} product:${i}
      @repeat 4..9 ZADD orders ${rand(1,99)} product:${i}
    checks:
      - keys: '*'
      - budget:
          commands: 1
    hints:
      - en: Step 5 blended two sorted sets. The same command can blend three.
        ko: 5단계에서는 정렬 집합 두 개를 합쳤습니다. 같은 명령으로 세 개도 합칠 수 있습니다.
      - en: The number 3 goes before the sources, and the weights follow `WEIGHTS` in the same order as the sources.
        ko: 원본 앞에 개수 3을 적고, `WEIGHTS` 뒤에 원본과 같은 순서로 가중치를 적습니다.
    solution: ZUNIONSTORE ranking 3 views likes orders WEIGHTS 0.1 0.2 0.7
    right:
      - |
        EVAL <<LUA 4 ranking views likes orders
        for source, weight in ipairs{0.1, 0.2, 0.7} do
          local counts = redis.call('ZRANGE', KEYS[source + 1], 0, -1, 'WITHSCORES')
          for i = 1, #counts, 2 do redis.call('ZINCRBY', KEYS[1], weight * counts[i + 1], counts[i]) end
        end
        LUA
    wrong:
      - ZINTERSTORE ranking 3 views likes orders WEIGHTS 0.1 0.2 0.7
      - ZUNIONSTORE ranking 3 views likes orders
