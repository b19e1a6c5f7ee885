keyglass: 1
id: compound
title:
  en: A range and a filter together
  ko: 범위와 필터를 함께
text:
  en: '“Audio products in this price band” needs two indexes: a sorted set of prices, and a set for the category. You could fetch both and compare them in your application, but Redis can do it where the data is.'
  ko: “이 가격대의 오디오 상품”에는 가격의 정렬 집합과 카테고리의 집합, 두 인덱스가 필요합니다. 둘 다 받아 와 애플리케이션에서 비교해도 되지만, 데이터가 있는 Redis 안에서 처리할 수도 있습니다.
steps:
  - text:
      en: '`ZINTERSTORE` intersects sorted sets, and takes the number of inputs after the destination. Many believe that the category must first be copied into a sorted set. What happens if we pass the plain set?'
      ko: '`ZINTERSTORE`는 정렬 집합의 교집합을 구하며, 저장할 키 다음에 입력의 개수를 받습니다. 카테고리를 먼저 정렬 집합으로 복사해야 한다고 믿는 사람이 많습니다. 그냥 집합을 넘기면 어떻게 될까요?'
    run: |
      ZADD products:by_price 30000 product:1 8000 product:2 50000 product:3 45000 product:4
      SADD category:audio product:1 product:3
      ZINTERSTORE result 2 products:by_price category:audio
    predict:
      - WRONGTYPE
      - '0'
      - '2'
    after:
      en: It works, and stores {{2|reply}} members. There is no copy to keep up to date.
      ko: 문제없이 멤버 {{2|reply}}개를 저장합니다. 따로 관리할 사본은 필요 없습니다.
  - text:
      en: '`product:3` costs 50000. What is its score in the result?'
      ko: '`product:3`의 가격은 50000입니다. 결과에서 이 상품의 점수는 얼마일까요?'
    run: |
      ZSCORE result product:3
    predict:
      - '50000'
      - '50001'
      - '1'
    after:
      en: It is {{50001|reply}}. A plain set’s members count as having a score of one, and the scores are added. A search up to its real price would miss it.
      ko: '{{50001|reply}}입니다. 일반 집합의 멤버는 점수가 1인 것으로 치고, 점수는 서로 더해집니다. 실제 가격까지만 검색하면 이 상품을 놓칩니다.'
  - text:
      en: '`WEIGHTS` multiplies each input’s scores, in the order of the keys. Weigh the set by 0, and the prices come through unchanged. The result is only a snapshot, so let it expire.'
      ko: '`WEIGHTS`는 키를 적은 순서대로 각 입력의 점수에 곱해집니다. 집합의 가중치를 0으로 주면 가격이 그대로 남습니다. 결과는 그 순간의 스냅숏일 뿐이니 만료되게 합니다.'
    run: |
      ZINTERSTORE result 2 products:by_price category:audio WEIGHTS 1 0
      EXPIRE result 60
      ZRANGE result 40000 50000 BYSCORE WITHSCORES
    after:
      en: The answer is `{{product:3, 50000|reply}}`. Until it expires, `result` can serve any price band of this category.
      ko: 답은 `{{product:3, 50000|reply}}`입니다. `result`는 만료될 때까지 이 카테고리의 어떤 가격대에도 쓸 수 있습니다.
  - text:
      en: Now the shop grows.
      ko: 이제 가게가 커졌습니다.
    run: |
      @repeat 5..2000 ZADD products:by_price ${rand(1000,99999)} product:${i}
      @repeat 5..1000 SADD category:audio product:${i}
    after:
      en: There are {{2,000|ZCARD products:by_price}} products, and {{998|SCARD category:audio}} of them are audio.
      ko: 상품은 {{2,000|ZCARD products:by_price}}개이고 그중 {{998|SCARD category:audio}}개가 오디오입니다.
  - text:
      en: We ask for a narrow band in the same way. In the Plan view, see how many members drive the search.
      ko: 같은 방법으로 좁은 가격대를 찾습니다. 계획 보기에서 탐색을 이끄는 멤버가 몇 개인지 보세요.
    run: |
      @show result plan
      ZINTERSTORE result 2 products:by_price category:audio WEIGHTS 1 0
    after:
      en: That was {{33,205|cost.work}} steps to price the whole category, though only {{2|ZCOUNT result 40000 40500}} of its products lie in the band that we want, 40000 to 40500.
      ko: 카테고리 전체에 가격을 붙이느라 작업 {{33,205|cost.work}}회가 들었습니다. 정작 찾는 가격대인 40000~40500에는 {{2|ZCOUNT result 40000 40500}}개뿐입니다.
  - text:
      en: So start from the side that rules out more. `ZRANGESTORE` copies just the band, and `ZINTER` replies with the intersection, in order of score, without storing it.
      ko: 그러니 더 많이 걸러 내는 쪽에서 시작합니다. `ZRANGESTORE`는 그 가격대만 복사하고, `ZINTER`는 교집합을 저장하지 않고 점수순으로 돌려줍니다.
    run: |
      ZRANGESTORE band products:by_price 40000 40500 BYSCORE
      @show band plan
      ZINTER 2 band category:audio WEIGHTS 1 0
    after:
      en: The same products, in {{136|cost.work}} steps. A database’s query planner makes this choice for you. Here you are the planner, and `ZCOUNT` and `SCARD` tell you cheaply which side is smaller.
      ko: 같은 상품을 작업 {{136|cost.work}}회 만에 찾았습니다. 데이터베이스라면 쿼리 플래너가 해 줄 선택입니다. 여기서는 여러분이 플래너이고, 어느 쪽이 작은지는 `ZCOUNT`와 `SCARD`로 가볍게 알 수 있습니다.
exercises:
  - id: price-list
    title:
      en: A category’s price list
      ko: 카테고리의 가격표
    task:
      en: Store in the sorted set `result` the members of the set `category:audio`, each with its exact price from `products:by_price` as its score. It must expire in 60 seconds.
      ko: '`category:audio` 집합의 멤버를 `result` 정렬 집합에 저장하세요. 점수는 `products:by_price`에 있는 가격과 정확히 같아야 하고, 60초 뒤에 만료되어야 합니다.'
    setup: |
      @repeat 1..20 ZADD products:by_price ${rand(5,80)}000 product:${i}
      @repeat 1..8 SADD category:audio product:${rand(1,20)}
    checks:
      - keys: result
      - ttl: result
    hints:
      - en: '`ZINTERSTORE` takes the plain set as it is.'
        ko: '`ZINTERSTORE`는 일반 집합을 그대로 받습니다.'
      - en: If the prices are one too high, give the set a weight of 0.
        ko: 가격이 1씩 크다면 집합의 가중치를 0으로 주세요.
    solution: |
      ZINTERSTORE result 2 products:by_price category:audio WEIGHTS 1 0
      EXPIRE result 60
    right:
      - |
        ZINTERSTORE result 2 category:audio products:by_price AGGREGATE MAX
        PEXPIRE result 60000
    wrong:
      - |
        ZINTERSTORE result 2 products:by_price category:audio
        EXPIRE result 60
  - id: three-conditions
    title:
      en: Three conditions
      ko: 조건 셋
    task:
      en: List the products that are in both the sets `category:audio` and `color:blue`, and cost from 20000 to 50000, both included, in `products:by_price`. Put the cheapest first, and leave out the prices. You may leave temporary keys.
      ko: '`category:audio`와 `color:blue` 집합에 모두 있고 `products:by_price`의 가격이 20000 이상 50000 이하인 상품을 싼 것부터, 가격 없이 나열하세요. 임시 키는 남겨도 됩니다.'
    setup: |
      @repeat 1..60 ZADD products:by_price ${rand(5000,80000)} product:${i}
      @repeat 1..40 SADD category:audio product:${rand(1,60)}
      @repeat 1..40 SADD color:blue product:${rand(1,60)}
      ZADD products:by_price 50000 product:61 20000 product:62
      SADD category:audio product:61 product:62
      SADD color:blue product:61 product:62
    checks:
      - reply: exact
    hints:
      - en: '`ZINTERSTORE` takes three inputs as gladly as two.'
        ko: '`ZINTERSTORE`는 입력이 셋이어도 됩니다.'
      - en: Give one weight for each input, `WEIGHTS 1 0 0`, and then read the band from the result.
        ko: '`WEIGHTS 1 0 0`처럼 입력마다 가중치를 준 다음, 결과에서 가격대를 읽으세요.'
    solution: |
      ZINTERSTORE result 3 products:by_price category:audio color:blue WEIGHTS 1 0 0
      ZRANGE result 20000 50000 BYSCORE
    right:
      - |
        ZRANGESTORE band products:by_price 20000 50000 BYSCORE
        ZINTER 3 band category:audio color:blue
    wrong:
      - |
        ZINTERSTORE result 3 products:by_price category:audio color:blue
        ZRANGE result 20000 50000 BYSCORE
      - |
        ZINTERSTORE result 3 products:by_price category:audio color:blue WEIGHTS 1 0 0
        ZRANGE result (20000 50000 BYSCORE
  - id: be-the-planner
    title:
      en: Be the planner
      ko: 플래너가 되어 보기
    task:
      en: '`category:audio` is large, and few products cost from 70000 to 71000, both included. List the audio products in that band of `products:by_price`, cheapest first, without prices, in at most 2,000 steps of work. You may leave temporary keys.'
      ko: '`category:audio`는 크고, 가격이 70000 이상 71000 이하인 상품은 적습니다. `products:by_price`에서 이 가격대의 오디오 상품을 싼 것부터, 가격 없이 나열하세요. 작업량은 2,000회 이하여야 하고 임시 키는 남겨도 됩니다.'
    setup: |
      @repeat 1..1200 ZADD products:by_price ${rand(1000,99999)} product:${i}
      @repeat 1..1200 SADD category:audio product:${rand(1,1200)}
      ZADD products:by_price 70000 product:1201 71000 product:1202
      SADD category:audio product:1201 product:1202
    checks:
      - reply: exact
      - budget:
          work: 2000
    hints:
      - en: Intersecting first touches the whole category. Begin with the narrow side.
        ko: 교집합부터 구하면 카테고리 전체를 건드립니다. 좁은 쪽에서 시작하세요.
      - en: '`ZRANGESTORE` the band, and then `ZINTER` it with the set.'
        ko: '`ZRANGESTORE`로 가격대를 떼어 낸 뒤 `ZINTER`로 집합과의 교집합을 구하세요.'
    solution: |
      ZRANGESTORE band products:by_price 70000 71000 BYSCORE
      ZINTER 2 band category:audio WEIGHTS 1 0
    right:
      - |
        @program A <<LUA
        local found = {}
        for _, key in ipairs(redis.call('ZRANGE', 'products:by_price', 70000, 71000, 'BYSCORE')) do
          if redis.call('SISMEMBER', 'category:audio', key) == 1 then table.insert(found, key) end
        end
        return found
        LUA
    wrong:
      - |
        ZINTERSTORE result 2 products:by_price category:audio WEIGHTS 1 0
        ZRANGE result 70000 71000 BYSCORE
      - |
        ZRANGESTORE band products:by_price (70000 (71000 BYSCORE
        ZINTER 2 band category:audio WEIGHTS 1 0
