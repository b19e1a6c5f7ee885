keyglass: 1
id: hash-tags
title:
  en: Indexes in a cluster
  ko: 클러스터에서의 인덱스
text:
  en: A cluster deals keys out to several servers, by a slot number worked out from each name. All the keys given to one command, transaction or script must be in one slot. That is awkward for an index, whose whole job is to span many records.
  ko: 클러스터는 이름에서 계산한 슬롯 번호에 따라 키를 여러 서버에 나눠 둡니다. 명령, 트랜잭션, 스크립트 하나에 넘기는 키는 모두 같은 슬롯에 있어야 합니다. 여러 레코드에 걸치는 것이 본업인 인덱스에는 곤란한 제약입니다.
steps:
  - text:
      en: '`@cluster 3` turns on the rules of a cluster with three nodes. Look at where a record and its index land.'
      ko: '`@cluster 3`은 노드가 셋인 클러스터의 규칙을 켭니다. 레코드와 인덱스가 어디에 놓이는지 보세요.'
    run: |
      @cluster 3
      HSET product:42 price 30000
      ZADD products:by_price 30000 product:42
      @show product:42 slots
    after:
      en: The record is in slot {{12456|CLUSTER KEYSLOT product:42}}, and the index in slot {{5569|CLUSTER KEYSLOT products:by_price}}. Each command had one key, so both went through.
      ko: 레코드는 {{12456|CLUSTER KEYSLOT product:42}}번, 인덱스는 {{5569|CLUSTER KEYSLOT products:by_price}}번 슬롯에 있습니다. 명령마다 키가 하나뿐이어서 둘 다 실행됐습니다.
  - text:
      en: Now we change both in one transaction, as we learned to. What does `EXEC` answer?
      ko: 이제 배운 대로 둘을 트랜잭션 하나로 고칩니다. `EXEC`는 뭐라고 답할까요?
    run: |
      MULTI
      HSET product:42 price 25000
      ZADD products:by_price 25000 product:42
      EXEC
    predict:
      - 0, 0
      - CROSSSLOT
      - (nil)
    after:
      en: It answers `{{CROSSSLOT|reply}}`, and the price is still {{30,000|HGET product:42 price}}. `SINTER` and `ZINTERSTORE` across slots are refused in the same way, even if the slots are on one node.
      ko: '`{{CROSSSLOT|reply}}` 오류가 나고 가격은 여전히 {{30,000|HGET product:42 price}}입니다. 여러 슬롯에 걸친 `SINTER`와 `ZINTERSTORE`도 똑같이 거부됩니다. 그 슬롯들이 같은 노드에 있어도 마찬가지입니다.'
  - text:
      en: If a name has a hash tag, a part in braces, only that part decides the slot. So a common piece of advice is to tag both the record and the index with the product’s ID.
      ko: 이름에 중괄호로 묶은 해시 태그가 있으면 그 부분만으로 슬롯이 정해집니다. 그래서 레코드와 인덱스 양쪽에 상품 ID를 태그로 붙이라는 조언을 흔히 듣습니다.
    run: |
      MULTI
      HSET product:{42} price 25000
      ZADD products:by_price:{42} 25000 product:{42}
      EXEC
      MULTI
      HSET product:{43} price 8000
      ZADD products:by_price:{43} 8000 product:{43}
      EXEC
      @show product:{42} slots
    after:
      en: 'The error is gone: `product:{42}` and its index share slot {{8000|CLUSTER KEYSLOT product:{42}}}.'
      ko: 오류가 사라졌습니다. `product:{42}`와 그 인덱스가 {{8000|CLUSTER KEYSLOT product:{42}}}번 슬롯을 함께 씁니다.
  - text:
      en: Both products cost less than 50000. How many does the index find?
      ko: 두 상품 모두 가격이 50000보다 낮습니다. 인덱스는 몇 개를 찾을까요?
    run: |
      ZCOUNT products:by_price:{42} 0 50000
    predict:
      - '0'
      - '1'
      - '2'
    after:
      en: Only {{1|reply}}. The tag is part of the name, so we have made one index for each product, with one member in it. To search them, you would need to know every product already.
      ko: '{{1|reply}}개뿐입니다. 태그도 이름의 일부이므로, 멤버가 하나뿐인 인덱스를 상품마다 하나씩 만든 셈입니다. 이것으로 검색하려면 모든 상품을 이미 알고 있어야 합니다.'
  - text:
      en: Tag by what your queries stay inside. If customers search one shop at a time, that is the shop.
      ko: 태그는 질의가 벗어나지 않는 범위로 정합니다. 고객이 한 번에 한 가게 안에서만 검색한다면 그 범위는 가게입니다.
    run: |
      MULTI
      HSET {shop:7}:product:42 price 25000
      HSET {shop:7}:product:43 price 8000
      ZADD {shop:7}:by_price 25000 {shop:7}:product:42 8000 {shop:7}:product:43
      EXEC
      @show {shop:7}:by_price slots
      ZCOUNT {shop:7}:by_price 0 50000
    after:
      en: It finds {{2|reply}}, and the update was atomic. But a whole shop now lives on one node, and one tag for everything would waste the cluster. A query over all shops must ask each index, and merge the replies in your application.
      ko: '{{2|reply}}개를 찾았고 갱신도 원자적이었습니다. 대신 가게 하나가 통째로 한 노드에 놓이며, 모든 키에 같은 태그를 붙이면 클러스터를 쓰는 의미가 없어집니다. 모든 가게에 걸친 질의는 인덱스마다 물어본 뒤 애플리케이션에서 합쳐야 합니다.'
exercises:
  - id: same-slot
    title:
      en: A result needs a slot too
      ko: 결과에도 슬롯이 필요합니다
    task:
      en: This is a cluster. List the members of the set `{shop:7}:audio` that cost from 20000 to 50000, both included, in `{shop:7}:by_price`. Put the cheapest first, and leave out the prices. You may leave temporary keys.
      ko: 여기는 클러스터입니다. `{shop:7}:audio` 집합의 멤버 가운데 `{shop:7}:by_price`의 가격이 20000 이상 50000 이하인 것을 싼 것부터, 가격 없이 나열하세요. 임시 키는 남겨도 됩니다.
    setup: |
      @cluster 3
      @repeat 1..30 ZADD {shop:7}:by_price ${rand(5000,80000)} {shop:7}:product:${i}
      @repeat 1..20 SADD {shop:7}:audio {shop:7}:product:${rand(1,30)}
      ZADD {shop:7}:by_price 20000 {shop:7}:product:31 50000 {shop:7}:product:32
      SADD {shop:7}:audio {shop:7}:product:31 {shop:7}:product:32
    checks:
      - reply: exact
    hints:
      - en: It is `ZINTERSTORE` with `WEIGHTS 1 0`, and then `ZRANGE … BYSCORE`, as before.
        ko: 앞에서처럼 `WEIGHTS 1 0`을 준 `ZINTERSTORE` 다음에 `ZRANGE … BYSCORE`입니다.
      - en: The destination is a key too. Give it the same tag, as in `{shop:7}:result`.
        ko: 결과를 저장할 곳도 키입니다. `{shop:7}:result`처럼 같은 태그를 붙이세요.
    solution: |
      ZINTERSTORE {shop:7}:result 2 {shop:7}:by_price {shop:7}:audio WEIGHTS 1 0
      ZRANGE {shop:7}:result 20000 50000 BYSCORE
    right:
      - |
        ZRANGESTORE band:{shop:7} {shop:7}:by_price 20000 50000 BYSCORE
        ZINTER 2 band:{shop:7} {shop:7}:audio
    wrong:
      - |
        ZINTERSTORE result 2 {shop:7}:by_price {shop:7}:audio WEIGHTS 1 0
        ZRANGE result 20000 50000 BYSCORE
      - |
        ZINTERSTORE {shop:7}:result 2 {shop:7}:by_price {shop:7}:audio
        ZRANGE {shop:7}:result 20000 50000 BYSCORE
  - id: add-product
    title:
      en: Add a product, all or nothing
      ko: 상품을 원자적으로 추가하기
    task:
      en: 'Add product 50 to shop 7, named as in the last step: a hash with the one field `price`, set to 12000, and its key as a member of the shop’s price index. Even if the client crashes, there must never be one without the other.'
      ko: 마지막 단계와 같은 이름 규칙으로 7번 가게에 50번 상품을 추가하세요. 필드가 `price` 하나이고 그 값이 12000인 해시를 만들고, 그 키를 가게의 가격 인덱스에 멤버로 넣습니다. 클라이언트가 도중에 죽더라도 둘 중 하나만 남아서는 안 됩니다.
    setup: |
      @cluster 3
      @repeat 1..3 ZADD {shop:7}:by_price ${rand(5,80)}000 {shop:7}:product:${i}
    checks:
      - keys: '*'
      - race: |
          local stored = redis.call('EXISTS', '{shop:7}:product:50') == 1
          local indexed = redis.call('ZSCORE', '{shop:7}:by_price', '{shop:7}:product:50') ~= false
          return stored == indexed or 'EXISTS {shop:7}:product:50 = ' .. (stored and 1 or 0) .. ', ZSCORE {shop:7}:by_price {shop:7}:product:50 = ' .. (redis.call('ZSCORE', '{shop:7}:by_price', '{shop:7}:product:50') or '(nil)')
        crash: true
    hints:
      - en: The keys are `{shop:7}:product:50` and `{shop:7}:by_price`.
        ko: 키는 `{shop:7}:product:50`과 `{shop:7}:by_price`입니다.
      - en: They share a slot, so `MULTI` and `EXEC` can hold both writes.
        ko: 둘은 슬롯이 같으므로 두 쓰기를 `MULTI`와 `EXEC`로 묶을 수 있습니다.
    solution: |
      MULTI
      HSET {shop:7}:product:50 price 12000
      ZADD {shop:7}:by_price 12000 {shop:7}:product:50
      EXEC
    right:
      - EVAL "redis.call('HSET', KEYS[1], 'price', 12000) redis.call('ZADD', KEYS[2], 12000, KEYS[1])" 2 {shop:7}:product:50 {shop:7}:by_price
    wrong:
      - |
        HSET {shop:7}:product:50 price 12000
        ZADD {shop:7}:by_price 12000 {shop:7}:product:50
      - |
        MULTI
        HSET product:{50} price 12000
        ZADD products:by_price:{50} 12000 product:{50}
        EXEC
  - id: all-shops
    title:
      en: Ask every shop
      ko: 모든 가게에 묻기
    task:
      en: Shops 1 to 4 each have an index `{shop:N}:by_price`, in different slots. How many products cost `${budget}` or less in all four together? Return that number from a `@program`. An `EVAL` will not do, since a real cluster runs it on one node, which can’t reach the keys of the others.
      ko: 1번부터 4번 가게의 `{shop:N}:by_price` 인덱스가 서로 다른 슬롯에 있습니다. 네 가게를 통틀어 가격이 `${budget}` 이하인 상품은 몇 개일까요? `@program`에서 그 수를 반환하세요. 실제 클러스터에서 `EVAL`은 한 노드에서만 실행되어 다른 노드의 키에 접근하지 못하므로 쓸 수 없습니다.
    setup: |
      @cluster 3
      @repeat 1..120 ZADD {shop:${rand(1,4)}}:by_price ${rand(5,80)}000 product:${i}
      @repeat 1..1 SET pick ${rand(20,60)}000
      @let budget = GETDEL pick
    checks:
      - reply: exact
      - forbid: [EVAL, EVALSHA, EVAL_RO, EVALSHA_RO]
    hints:
      - en: No command or `EVAL` may touch all four. A `@program` may, since it sends its commands one at a time.
        ko: 명령이나 `EVAL` 하나로는 넷을 모두 건드릴 수 없습니다. 명령을 하나씩 보내는 `@program`은 할 수 있습니다.
      - en: Start with `local total = 0`, add each shop’s `ZCOUNT` in a loop, and `return total`.
        ko: '`local total = 0`으로 시작해 반복문에서 가게마다 `ZCOUNT`를 더하고 `return total`로 끝내세요.'
      - en: The name of shop `n`’s index is `'{shop:' .. n .. '}:by_price'`.
        ko: "`n`번 가게의 인덱스 이름은 `'{shop:' .. n .. '}:by_price'`입니다."
    solution: |
      @program A <<LUA
      local total = 0
      for n = 1, 4 do
        total = total + redis.call('ZCOUNT', '{shop:' .. n .. '}:by_price', '-inf', budget)
      end
      return total
      LUA
    right:
      - |
        @repeat 1..4 ZRANGESTORE {shop:${i}}:cheap {shop:${i}}:by_price 0 ${budget} BYSCORE
        @program A <<LUA
        local total = 0
        for n = 1, 4 do total = total + #redis.call('ZRANGE', '{shop:' .. n .. '}:cheap', 0, -1) end
        return total
        LUA
    wrong:
      - |
        ZUNIONSTORE all 4 {shop:1}:by_price {shop:2}:by_price {shop:3}:by_price {shop:4}:by_price
        ZCOUNT all -inf ${budget}
      - |
        EVAL <<LUA 0 ${budget}
        local total = 0
        for n = 1, 4 do total = total + redis.call('ZCOUNT', '{shop:' .. n .. '}:by_price', '-inf', ARGV[1]) end
        return total
        LUA
