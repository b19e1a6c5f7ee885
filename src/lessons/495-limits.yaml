keyglass: 1
id: limits
title:
  en: Where hand-made indexes end
  ko: 손수 만든 인덱스의 한계
text:
  en: Sets and sorted sets answer the questions that you planned for, and answer them fast. This last lesson pushes them until they give way, so that you will know when to reach for something else.
  ko: 집합과 정렬 집합은 미리 계획한 질문에는 빠르게 답합니다. 마지막으로 이들을 한계까지 밀어붙여, 언제 다른 도구를 찾아야 하는지 알아봅니다.
steps:
  - text:
      en: Even a text search can be built by hand. Split each title into words, and keep a set of products for each word. This is called an inverted index.
      ko: 텍스트 검색도 손수 만들 수 있습니다. 제목을 낱말로 나누고 낱말마다 상품의 집합을 둡니다. 이를 역색인이라고 합니다.
    run: |
      HSET product:1 title "red wireless headphones"
      SADD word:red product:1
      SADD word:wireless product:1 product:2
      SADD word:headphones product:1
      HSET product:2 title "wireless mouse"
      SADD word:mouse product:2
      SINTER word:wireless word:headphones
    after:
      en: 'It finds `{{product:1|reply}}`. But two short titles already need {{4|EVAL "return #redis.call(''KEYS'', ''word:*'')" 0}} sets, and every edit must keep them all in step.'
      ko: '`{{product:1|reply}}`을 찾았습니다. 하지만 짧은 제목 둘에 벌써 집합이 {{4|EVAL "return #redis.call(''KEYS'', ''word:*'')" 0}}개이고, 제목을 고칠 때마다 이들을 모두 맞춰야 합니다.'
  - text:
      en: A customer types the singular, `headphone`. What does the search find?
      ko: 고객이 단수형 `headphone`을 입력합니다. 무엇이 검색될까요?
    run: |
      SINTER word:wireless word:headphone
    predict:
      - product:1
      - product:1, product:2
      - (empty)
    after:
      en: 'The reply is `{{(empty)|reply}}`. The index knows nothing of plurals, typing mistakes or relevance. Korean is harder still, since particles stick to their words: 이어폰을 is not 이어폰.'
      ko: 응답은 `{{(empty)|reply}}`입니다. 이 인덱스는 복수형도, 오타도, 관련도도 모릅니다. 한국어는 조사가 붙어서 더 어렵습니다. ‘이어폰을’과 ‘이어폰’은 다른 낱말이 됩니다.
  - text:
      en: Could the autocomplete index help? We fill one with a crowd of words.
      ko: 자동 완성 인덱스가 도움이 될까요? 낱말을 잔뜩 넣어 봅니다.
    run: |
      @repeat 1..1000 ZADD words 0 model-${i}
      ZADD words 0 headphones 0 phone
      ZRANGE words [phone "[phone\xff" BYLEX
    after:
      en: It finds only `{{phone|reply}}`. Sorting brings together words that begin alike, and no others.
      ko: '`{{phone|reply}}` 하나만 찾습니다. 정렬은 앞부분이 같은 낱말만 한데 모아 줍니다.'
  - text:
      en: For “contains”, all that is left is to scan with a pattern. Here we do it in one large page.
      ko: “포함”을 찾으려면 패턴으로 훑는 수밖에 없습니다. 여기서는 큰 페이지 하나로 훑습니다.
    run: |
      ZSCAN words 0 MATCH *phone* COUNT 5000
    after:
      en: It took {{2,051|cost.work}} steps over {{1,002|ZCARD words}} words. That is no index at all.
      ko: 낱말 {{1,002|ZCARD words}}개를 훑느라 작업 {{2,051|cost.work}}회가 들었습니다. 인덱스가 없는 것과 같습니다.
  - text:
      en: One more crack. The mouse was a short offer, so its record has a TTL. What does a search for it find after it has expired?
      ko: 빈틈이 하나 더 있습니다. 마우스는 기간 한정 상품이라 레코드에 TTL이 있습니다. 만료된 뒤에 검색하면 무엇이 나올까요?
    run: |
      EXPIRE product:2 60
      @wait 61s
      SMEMBERS word:mouse
    predict:
      - (empty)
      - product:2
    after:
      en: It finds `{{product:2|reply}}`, though `EXISTS` says {{0|EXISTS product:2}}. Expiry runs none of your code, so you must sweep such ghosts out yourself. For a few fixed queries, that is a fair price. For free text, relevance or many changing conditions, use the Redis Query Engine (`FT.CREATE` and `FT.SEARCH`, which Keyglass does not have), a search engine such as OpenSearch, or your database’s own indexes.
      ko: '`EXISTS`는 {{0|EXISTS product:2}}이라고 답하는데도 `{{product:2|reply}}`가 나옵니다. 만료는 여러분의 코드를 실행해 주지 않으므로 이런 유령 항목은 직접 치워야 합니다. 정해진 질의가 몇 개뿐이라면 감수할 만합니다. 자유로운 텍스트 검색, 관련도, 자주 바뀌는 여러 조건이 필요하다면 Redis Query Engine(`FT.CREATE`와 `FT.SEARCH`. Keyglass에는 없습니다), OpenSearch 같은 검색 엔진, 또는 데이터베이스 자체의 인덱스를 쓰세요.'
exercises:
  - id: search
    title:
      en: Words, sorted by price
      ko: 낱말로 찾고 가격순으로
    task:
      en: List the three cheapest products that are in both the sets `word:wireless` and `word:mouse`, cheapest first, without prices. The prices are in `products:by_price`. You may leave temporary keys.
      ko: '`word:wireless`와 `word:mouse` 집합에 모두 든 상품 가운데 가장 싼 셋을 싼 것부터, 가격 없이 나열하세요. 가격은 `products:by_price`에 있습니다. 임시 키는 남겨도 됩니다.'
    setup: |
      @repeat 1..50 ZADD products:by_price ${rand(5000,80000)} product:${i}
      @repeat 1..40 SADD word:wireless product:${rand(1,50)}
      @repeat 1..40 SADD word:mouse product:${rand(1,50)}
    checks:
      - reply: exact
    hints:
      - en: Sets have no order. Bring the price index into the intersection.
        ko: 집합에는 순서가 없습니다. 가격 인덱스도 교집합에 넣으세요.
      - en: '`ZINTERSTORE` the three keys, and read ranks 0 to 2 of the result.'
        ko: 세 키를 `ZINTERSTORE` 한 뒤 결과의 순위 0부터 2까지 읽으세요.
    solution: |
      ZINTERSTORE result 3 products:by_price word:wireless word:mouse WEIGHTS 1 0 0
      ZRANGE result 0 2
    right:
      - |
        @program A <<LUA
        local found = {}
        for _, key in ipairs(redis.call('ZRANGE', 'products:by_price', 0, -1)) do
          if #found < 3 and redis.call('SISMEMBER', 'word:wireless', key) + redis.call('SISMEMBER', 'word:mouse', key) == 2 then
            table.insert(found, key)
          end
        end
        return found
        LUA
    wrong:
      - |
        ZUNIONSTORE result 3 products:by_price word:wireless word:mouse
        ZRANGE result 0 2
  - id: ghosts
    title:
      en: Sweep out the ghosts
      ko: 유령 항목 치우기
    task:
      en: The members of the set `word:sale` are product keys, and some of those keys have expired. Remove just the members whose key no longer exists.
      ko: '`word:sale` 집합의 멤버는 상품의 키인데, 그중 일부는 이미 만료되었습니다. 키가 더는 없는 멤버만 집합에서 빼세요.'
    setup: |
      @repeat 1..12 HSET product:${i} title item-${i}
      @repeat 1..12 SADD word:sale product:${i}
      @repeat 1..5 EXPIRE product:${rand(1,12)} 60
      @wait 61s
    checks:
      - keys: word:sale
      - keys: '*'
    hints:
      - en: In a `@program`, walk through `SMEMBERS`, and ask `EXISTS` about each.
        ko: '`@program`에서 `SMEMBERS`의 결과를 돌며 하나씩 `EXISTS`로 물어보세요.'
      - en: In Lua, 0 counts as true. Write `if redis.call('EXISTS', key) == 0 then … end`.
        ko: Lua에서는 0도 참입니다. `if redis.call('EXISTS', key) == 0 then … end`라고 쓰세요.
    solution: |
      @program A <<LUA
      for _, key in ipairs(redis.call('SMEMBERS', 'word:sale')) do
        if redis.call('EXISTS', key) == 0 then redis.call('SREM', 'word:sale', key) end
      end
      LUA
    right:
      - |
        EVAL "return redis.call('SADD', KEYS[1], unpack(redis.call('KEYS', 'product:*')))" 1 alive
        SINTERSTORE word:sale word:sale alive
        DEL alive
    wrong:
      - |
        @program A <<LUA
        for _, key in ipairs(redis.call('SMEMBERS', 'word:sale')) do
          if not redis.call('EXISTS', key) then redis.call('SREM', 'word:sale', key) end
        end
        LUA
  - id: retitle
    title:
      en: What one edit costs
      ko: 제목 하나를 고치는 비용
    task:
      en: "Change the field `title` of `product:1` to `${title}`. Keep the index right: `product:1` must be in the set `word:WORD` for each word of the new title, and in no other. In Lua, `for word in text:gmatch('%S+') do … end` walks through the words of `text`."
      ko: "`product:1`의 `title` 필드를 `${title}` 값으로 바꾸고 인덱스도 맞추세요. `product:1`은 새 제목의 낱말마다 `word:낱말` 집합에 있어야 하고, 다른 집합에는 없어야 합니다. Lua에서는 `for word in text:gmatch('%S+') do … end`로 `text`의 낱말을 순회합니다."
    setup: |
      @repeat 1..1 SET pick red${rand(1,99)}
      @let colour = GETDEL pick
      HSET product:1 title "${colour} wireless mouse"
      SADD word:${colour} product:1
      SADD word:wireless product:1 product:2
      SADD word:mouse product:1 product:3
      @repeat 1..1 SET pick "blue${rand(1,99)} wireless keyboard"
      @let title = GETDEL pick
    checks:
      - keys: '*'
    hints:
      - en: Read the old title before you overwrite it. In a `@program`, the new one is `title`.
        ko: 덮어쓰기 전에 옛 제목을 읽으세요. `@program` 안에서 새 제목은 `title`입니다.
      - en: 'Use two loops: `SREM` for the old words, and `SADD` for the new.'
        ko: 반복문이 둘 필요합니다. 옛 낱말에는 `SREM`, 새 낱말에는 `SADD`입니다.
      - en: Remove first and add second, or you will lose a word that is in both titles.
        ko: 먼저 빼고 나중에 넣어야 두 제목에 모두 있는 낱말을 잃지 않습니다.
    solution: |
      @program A <<LUA
      local old = redis.call('HGET', 'product:1', 'title')
      for word in old:gmatch('%S+') do redis.call('SREM', 'word:' .. word, 'product:1') end
      for word in title:gmatch('%S+') do redis.call('SADD', 'word:' .. word, 'product:1') end
      redis.call('HSET', 'product:1', 'title', title)
      LUA
    right:
      - |
        EVAL <<LUA 1 product:1 ${title}
        for _, set in ipairs(redis.call('KEYS', 'word:*')) do redis.call('SREM', set, KEYS[1]) end
        for word in ARGV[1]:gmatch('%S+') do redis.call('SADD', 'word:' .. word, KEYS[1]) end
        redis.call('HSET', KEYS[1], 'title', ARGV[1])
        LUA
    wrong:
      - |
        @program A <<LUA
        for word in title:gmatch('%S+') do redis.call('SADD', 'word:' .. word, 'product:1') end
        redis.call('HSET', 'product:1', 'title', title)
        LUA
