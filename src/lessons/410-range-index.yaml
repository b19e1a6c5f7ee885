keyglass: 1
id: range-index
title:
  en: Finding by range
  ko: 범위로 찾기
text:
  en: 'Redis finds a value by its key, and by nothing else. To ask “which products cost between this and that?”, you build a second structure that points back at the keys: a secondary index. For numbers, it is a sorted set.'
  ko: Redis는 오직 키로만 값을 찾습니다. “가격이 얼마에서 얼마 사이인 상품”을 물으려면 키를 거꾸로 가리키는 구조, 곧 보조 인덱스를 직접 만들어야 합니다. 숫자에는 정렬 집합을 씁니다.
steps:
  - text:
      en: Each product is a hash. In the index, the member is the product’s key and the score is its price.
      ko: 상품은 저마다 해시입니다. 인덱스에서는 상품의 키가 멤버이고 가격이 점수입니다.
    run: |
      HSET product:1 name kettle price 30000
      HSET product:2 name mug price 8000
      HSET product:3 name lamp price 50000
      ZADD products:by_price 30000 product:1 8000 product:2 50000 product:3
    after:
      en: The picture shows them in order of price, with `{{product:2|ZRANGE products:by_price 0 0}}` first.
      ko: 그림에는 `{{product:2|ZRANGE products:by_price 0 0}}`부터 가격순으로 놓여 있습니다.
  - text:
      en: With `BYSCORE`, the two bounds of `ZRANGE` are scores, not ranks. One of these has a `(` before it. Which products come back?
      ko: '`BYSCORE`를 주면 `ZRANGE`의 두 경계는 순위가 아니라 점수입니다. 그중 하나에는 `(` 기호가 붙어 있습니다. 어떤 상품이 나올까요?'
    run: |
      ZRANGE products:by_price 8000 (50000 BYSCORE
    predict:
      - product:2, product:1, product:3
      - product:2, product:1
      - product:1
    after:
      en: You get `{{product:2, product:1|reply}}`. A bound is included unless `(` comes before it. For no bound at all, write `-inf` or `+inf`. Older code says `ZRANGEBYSCORE` for the same thing.
      ko: 결과는 `{{product:2, product:1|reply}}`입니다. 경계는 `(` 기호를 붙이지 않는 한 포함됩니다. 경계가 없으면 `-inf`나 `+inf`를 씁니다. 예전 코드의 `ZRANGEBYSCORE`도 같은 일을 합니다.
  - text:
      en: The lamp goes on sale, so we change its hash. What does the index now list at 10,000 or less?
      ko: 램프를 할인하게 되어 해시를 고칩니다. 이제 인덱스에서 10,000 이하를 찾으면 무엇이 나올까요?
    run: |
      HSET product:3 price 9000
      ZRANGE products:by_price -inf 10000 BYSCORE
    predict:
      - product:2, product:3
      - product:2
      - (empty)
    after:
      en: 'Only `{{product:2|reply}}`. The index still says {{50,000|ZSCORE products:by_price product:3}}. Redis has no idea that the two keys are related: whenever you write a price, you must `ZADD` it too.'
      ko: '`{{product:2|reply}}` 하나뿐입니다. 인덱스에는 여전히 {{50,000|ZSCORE products:by_price product:3}}으로 적혀 있습니다. Redis는 두 키가 관련 있다는 것을 모르므로, 가격을 쓸 때마다 `ZADD`도 해야 합니다.'
  - text:
      en: We mend that, and fill the index. `LIMIT 0 5` skips none and takes five. Follow the search down the skip list to the start of the range.
      ko: 이를 바로잡고 인덱스를 가득 채웁니다. `LIMIT 0 5`는 하나도 건너뛰지 않고 다섯 개를 가져옵니다. 탐색이 스킵 리스트를 타고 범위의 시작까지 내려가는 길을 따라가 보세요.
    run: |
      ZADD products:by_price 9000 product:3
      @repeat 4..1000 ZADD products:by_price ${rand(10,990)}00 product:${i}
      ZRANGE products:by_price 40000 60000 BYSCORE LIMIT 0 5 WITHSCORES
    after:
      en: The range holds {{199|ZCOUNT products:by_price 40000 60000}} products, as `ZCOUNT` would tell you, but Redis jumped to the first and read only the page.
      ko: '`ZCOUNT`로 세어 보면 범위 안의 상품은 {{199|ZCOUNT products:by_price 40000 60000}}개이지만, Redis는 첫 상품으로 건너뛰어 한 페이지만 읽었습니다.'
  - text:
      en: For the most expensive first, add `REV`. Then the higher bound must come first too.
      ko: 비싼 것부터 보려면 `REV`를 붙입니다. 이때는 경계도 큰 쪽을 먼저 적어야 합니다.
    run: |
      ZRANGE products:by_price 60000 40000 BYSCORE REV LIMIT 0 5 WITHSCORES
    after:
      en: That took {{28|cost.work}} steps among {{1,000|ZCARD products:by_price}} products. With the bounds the other way round, the reply is `{{(empty)|ZRANGE products:by_price 40000 60000 BYSCORE REV}}`, and there is no error to warn you.
      ko: 상품 {{1,000|ZCARD products:by_price}}개 가운데서 작업 {{28|cost.work}}회 만에 찾았습니다. 경계를 반대로 적으면 오류도 없이 `{{(empty)|ZRANGE products:by_price 40000 60000 BYSCORE REV}}` 응답이 옵니다.
exercises:
  - id: band
    title:
      en: A price band
      ko: 가격대
    task:
      en: From the index `products:by_price`, list the products that cost at least 20000 and less than 50000, cheapest first, without their prices.
      ko: '`products:by_price` 인덱스에서 가격이 20000 이상 50000 미만인 상품을 싼 것부터, 가격 없이 나열하세요.'
    setup: |
      @repeat 1..20 ZADD products:by_price ${rand(5,80)}000 product:${i}
      ZADD products:by_price 20000 product:21 50000 product:22
    checks:
      - reply: exact
    hints:
      - en: Without `BYSCORE`, `ZRANGE` reads its bounds as ranks.
        ko: '`BYSCORE`가 없으면 `ZRANGE`는 경계를 순위로 읽습니다.'
      - en: “Less than” needs a `(` before the bound.
        ko: “미만”은 경계 앞에 `(` 기호를 붙입니다.
    solution: ZRANGE products:by_price 20000 (50000 BYSCORE
    right:
      - ZRANGEBYSCORE products:by_price 20000 49999
    wrong:
      - ZRANGE products:by_price 20000 50000 BYSCORE
  - id: best-affordable
    title:
      en: The best that you can afford
      ko: 예산 안에서 가장 비싼 것
    task:
      en: From `products:by_price`, list the three most expensive products that cost `${budget}` or less, highest price first, without their prices.
      ko: '`products:by_price`에서 가격이 `${budget}` 이하인 상품 가운데 가장 비싼 셋을 비싼 것부터, 가격 없이 나열하세요.'
    setup: |
      @repeat 1..200 ZADD products:by_price ${rand(1000,99999)} product:${i}
      @repeat 1..1 SET pick ${rand(30,70)}000
      @let budget = GETDEL pick
      ZADD products:by_price ${budget} product:201
    checks:
      - reply: exact
    hints:
      - en: Start at the budget and walk down, with `REV`. The higher bound comes first.
        ko: '`REV`로 예산에서 출발해 내려가세요. 큰 경계를 먼저 적습니다.'
      - en: The bounds are `${budget} -inf`, and `LIMIT 0 3` stops after three.
        ko: 경계는 `${budget} -inf`이고, `LIMIT 0 3`을 주면 셋에서 멈춥니다.
    solution: ZRANGE products:by_price ${budget} -inf BYSCORE REV LIMIT 0 3
    right:
      - |
        @let dearer = ZCOUNT products:by_price (${budget} +inf
        ZRANGE products:by_price +inf -inf BYSCORE REV LIMIT ${dearer} 3
    wrong:
      - ZRANGE products:by_price -inf ${budget} BYSCORE REV LIMIT 0 3
      - ZRANGE products:by_price 0 ${budget} BYSCORE LIMIT 0 3
      - ZRANGE products:by_price (${budget} -inf BYSCORE REV LIMIT 0 3
  - id: backfill
    title:
      en: Index what is already there
      ko: 이미 있는 데이터에 인덱스 만들기
    task:
      en: The hashes `product:1` to `product:20` each have a field `weight`. Build the sorted set `products:by_weight`, with each product’s key as a member and its weight as the score.
      ko: '`product:1`부터 `product:20`까지의 해시에 `weight` 필드가 있습니다. 상품의 키를 멤버로, 무게를 점수로 하는 `products:by_weight` 정렬 집합을 만드세요.'
    setup: |
      @repeat 1..20 HSET product:${i} price ${rand(5,80)}000 weight ${rand(50,5000)}
    checks:
      - keys: products:by_weight
      - keys: '*'
    hints:
      - en: Use a `@program A <<LUA` … `LUA` with `for n = 1, 20 do … end`, as in the chapter on keys.
        ko: 키를 다룬 장에서처럼 `@program A <<LUA` … `LUA` 안에서 `for n = 1, 20 do … end`를 쓰세요.
      - en: For each `'product:' .. n`, `HGET` the weight and `ZADD` it. The score comes before the member.
        ko: "`'product:' .. n`마다 `HGET`으로 무게를 읽어 `ZADD` 하세요. 점수가 멤버보다 먼저입니다."
    solution: |
      @program A <<LUA
      for n = 1, 20 do
        local key = 'product:' .. n
        redis.call('ZADD', 'products:by_weight', redis.call('HGET', key, 'weight'), key)
      end
      LUA
    right:
      - |
        EVAL <<LUA 0
        local pairs = {}
        for _, key in ipairs(redis.call('KEYS', 'product:*')) do
          table.insert(pairs, redis.call('HGET', key, 'weight'))
          table.insert(pairs, key)
        end
        return redis.call('ZADD', 'products:by_weight', unpack(pairs))
        LUA
    wrong:
      - '@repeat 1..20 ZADD products:by_weight ${i} product:${i}'
