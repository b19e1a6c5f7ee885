keyglass: 1
id: consistency
title:
  en: Keeping indexes in step
  ko: 인덱스를 원본과 맞추기
text:
  en: 'One change to a product is now several writes: the record, and each index. A client can die between them, and another can get in between. The Race view lets you make both happen.'
  ko: 이제 상품 하나를 고치려면 레코드와 각 인덱스에 여러 번 써야 합니다. 그 사이에 클라이언트가 죽을 수도 있고 다른 클라이언트가 끼어들 수도 있습니다. 경합 보기에서 두 경우를 직접 일으켜 봅니다.
steps:
  - text:
      en: This program changes a price, and then its index. `@step` lets it send one command, and `@crash` ends it there.
      ko: 이 프로그램은 가격을 고친 다음 인덱스를 고칩니다. `@step`으로 명령 하나만 보내게 하고 `@crash`로 거기서 끝내 버립니다.
    run: |
      HSET product:1 price 30000 category audio
      ZADD products:by_price 30000 product:1
      SADD category:audio product:1
      @program A <<LUA
      redis.call('HSET', 'product:1', 'price', 25000)
      redis.call('ZADD', 'products:by_price', 25000, 'product:1')
      LUA
      @show product:1 race
      @step A
      @crash A
    after:
      en: The record says {{25,000|HGET product:1 price}} and the index says {{30,000|ZSCORE products:by_price product:1}}. Nothing will ever report it.
      ko: 레코드는 {{25,000|HGET product:1 price}}, 인덱스는 {{30,000|ZSCORE products:by_price product:1}}입니다. 어디에서도 이 사실을 알려 주지 않습니다.
  - text:
      en: Between `MULTI` and `EXEC`, commands are only queued. They run together at `EXEC`, and not at all if the client dies first.
      ko: '`MULTI`와 `EXEC` 사이의 명령은 큐에 쌓이기만 합니다. `EXEC`에서 한꺼번에 실행되고, 그 전에 클라이언트가 죽으면 하나도 실행되지 않습니다.'
    run: |
      MULTI
      HSET product:1 price 20000
      ZADD products:by_price 20000 product:1
      EXEC
    after:
      en: Both say {{20,000|ZSCORE products:by_price product:1}} now. A transaction is enough when you know all the writes in advance.
      ko: 이제 둘 다 {{20,000|ZSCORE products:by_price product:1}}입니다. 무엇을 쓸지 미리 다 알 때는 트랜잭션으로 충분합니다.
  - text:
      en: A pipeline sends its commands in one round trip, and is often thought to be just as safe. Here A’s pipeline sets the price to 100, and B’s to 200. B’s arrives while A’s is half done. What do the record and the index say at the end?
      ko: 파이프라인은 명령들을 왕복 한 번에 보내므로 똑같이 안전하다고 여기기 쉽습니다. A의 파이프라인은 가격을 100으로, B의 것은 200으로 바꿉니다. A가 절반쯤 처리됐을 때 B의 것이 도착합니다. 마지막에 레코드와 인덱스의 값은 각각 얼마일까요?
    run: |
      @program A <<LUA
      pipeline{{'HSET', 'product:1', 'price', 100}, {'ZADD', 'products:by_price', 100, 'product:1'}}
      LUA
      @program B <<LUA
      pipeline{{'HSET', 'product:1', 'price', 200}, {'ZADD', 'products:by_price', 200, 'product:1'}}
      LUA
      @step A
      @finish B
      @finish A
      MULTI
      HGET product:1 price
      ZSCORE products:by_price product:1
      EXEC
    predict:
      - 100, 100
      - 200, 200
      - 200, 100
    after:
      en: They say `{{200, 100|reply}}`. A pipeline saves trips and promises nothing else. It may reach the server in pieces, with other clients’ commands between them.
      ko: '`{{200, 100|reply}}`입니다. 파이프라인은 왕복을 줄일 뿐 그 밖에는 아무것도 보장하지 않습니다. 서버에 여러 조각으로 도착할 수 있고, 그 사이에 다른 클라이언트의 명령이 실행될 수 있습니다.'
  - text:
      en: To change a category, you must first read the old one. Both clients read it, and then each moves the product in a transaction. In how many categories does it end up?
      ko: 카테고리를 바꾸려면 먼저 옛 카테고리를 읽어야 합니다. 두 클라이언트가 모두 읽은 뒤, 각자 트랜잭션으로 상품을 옮깁니다. 상품은 결국 몇 개의 카테고리에 들어 있을까요?
    run: |
      @let old = HGET product:1 category
      @client B
      @let old = HGET product:1 category
      MULTI
      SREM category:${old} product:1
      SADD category:games product:1
      HSET product:1 category games
      EXEC
      @client A
      MULTI
      SREM category:${old} product:1
      SADD category:video product:1
      HSET product:1 category video
      EXEC
      EXISTS category:audio category:games category:video
    predict:
      - '0'
      - '1'
      - '2'
    after:
      en: In {{2|reply}}. The record says `{{video|HGET product:1 category}}`, but the games set lists it too. A’s transaction was whole, but it acted on a read that had gone stale.
      ko: '{{2|reply}}개입니다. 레코드는 `{{video|HGET product:1 category}}`인데 games 집합에도 들어 있습니다. A의 트랜잭션은 온전히 실행됐지만, 이미 낡은 값을 근거로 삼았습니다.'
  - text:
      en: We remove the stray entry, and do the move in a script. `EVAL` runs inside the server as one command, so the read and the writes can’t be parted.
      ko: 잘못 남은 항목을 지우고, 이번에는 스크립트로 옮깁니다. `EVAL`은 서버 안에서 명령 하나로 실행되므로 읽기와 쓰기 사이가 벌어지지 않습니다.
    run: |
      SREM category:games product:1
      EVAL <<LUA 1 product:1 books
      local old = redis.call('HGET', KEYS[1], 'category')
      redis.call('SREM', 'category:' .. old, KEYS[1])
      redis.call('SADD', 'category:' .. ARGV[1], KEYS[1])
      redis.call('HSET', KEYS[1], 'category', ARGV[1])
      LUA
    after:
      en: 'The product is in {{1|EXISTS category:audio category:games category:video category:books}} category. This script makes up key names as it goes, which is safe only on a single server. There are two other ways: `WATCH` the record and retry when `EXEC` refuses, or let one worker update the indexes from a queue, and accept that they lag.'
      ko: 상품이 든 카테고리는 {{1|EXISTS category:audio category:games category:video category:books}}개입니다. 이 스크립트는 실행 중에 키 이름을 만드는데, 이는 단일 서버에서만 안전합니다. 다른 방법도 둘 있습니다. 레코드를 `WATCH` 하고 `EXEC`가 거부되면 다시 시도하거나, 조금 늦는 것을 감수하고 워커 하나가 큐를 읽어 인덱스를 갱신하게 하는 것입니다.
exercises:
  - id: remove
    title:
      en: Leave no trace
      ko: 흔적 없이 지우기
    task:
      en: Delete the hash `product:${id}`. Also remove that name from `products:by_price`, and from the set `category:NAME`, where `NAME` is its field `category`. Nobody else is writing.
      ko: '`product:${id}` 해시를 지우세요. 그 키 이름을 `products:by_price`에서도, `category:카테고리` 집합에서도 빼야 합니다. `카테고리`는 상품의 `category` 필드 값입니다. 동시에 쓰는 다른 클라이언트는 없습니다.'
    setup: |
      EVAL <<LUA 0
      for id = 1, 5 do
        local key, price, category = 'product:' .. id, math.random(99) * 1000, 'c' .. math.random(99)
        redis.call('HSET', key, 'price', price, 'category', category)
        redis.call('ZADD', 'products:by_price', price, key)
        redis.call('SADD', 'category:' .. category, key)
      end
      LUA
      @repeat 1..1 SET pick ${rand(1,5)}
      @let id = GETDEL pick
    checks:
      - keys: '*'
    hints:
      - en: Once the hash is gone, you can’t ask it for its category.
        ko: 해시를 지우고 나면 카테고리를 물어볼 곳이 없습니다.
      - en: Read it with `@let`, and then use `SREM`, `ZREM` and `DEL`.
        ko: '`@let`으로 읽어 둔 다음 `SREM`, `ZREM`, `DEL`을 쓰세요.'
    solution: |
      @let category = HGET product:${id} category
      SREM category:${category} product:${id}
      ZREM products:by_price product:${id}
      DEL product:${id}
    right:
      - |
        EVAL <<LUA 2 product:${id} products:by_price
        for _, set in ipairs(redis.call('KEYS', 'category:*')) do redis.call('SREM', set, KEYS[1]) end
        redis.call('ZREM', KEYS[2], KEYS[1])
        redis.call('DEL', KEYS[1])
        LUA
    wrong:
      - |
        DEL product:${id}
        ZREM products:by_price product:${id}
  - id: crash-proof
    title:
      en: A price rise that survives a crash
      ko: 중간에 죽어도 안전한 가격 인상
    task:
      en: Add 500 to the field `price` of `product:1`, and to its score in `products:by_price`. Two clients will run your answer at once, and either may crash at any point. The record and the index must still agree, and if neither crashes, both rises must count.
      ko: '`product:1`의 `price` 필드와 `products:by_price`에서의 점수를 500씩 올리세요. 클라이언트 둘이 동시에 답을 실행하고, 어느 쪽이든 아무 때나 죽을 수 있습니다. 그래도 레코드와 인덱스는 일치해야 하고, 아무도 죽지 않으면 두 번의 인상이 모두 반영되어야 합니다.'
    setup: |
      @repeat 1..1 SET pick ${rand(10,90)}000
      @let first = GETDEL pick
      HSET product:1 price ${first}
      ZADD products:by_price ${first} product:1
    checks:
      - keys: '*'
      - race: |
          local price = redis.call('HGET', 'product:1', 'price')
          local score = redis.call('ZSCORE', 'products:by_price', 'product:1')
          return price == score or 'HGET product:1 price = ' .. tostring(price) .. ', ZSCORE products:by_price product:1 = ' .. tostring(score)
        crash: true
      - race: |
          local price = redis.call('HGET', 'product:1', 'price')
          return price % 1000 == 0 or 'HGET product:1 price = ' .. price .. ' ≠ ' .. (price + 500)
    hints:
      - en: '`HINCRBY key field 500` and `ZINCRBY key 500 member` add without reading first.'
        ko: '`HINCRBY 키 필드 500`과 `ZINCRBY 키 500 멤버`는 먼저 읽지 않고도 더합니다.'
      - en: 'Both must happen, or neither: put them between `MULTI` and `EXEC`.'
        ko: 둘 다 실행되거나 둘 다 안 되어야 하니 `MULTI`와 `EXEC` 사이에 넣으세요.
    solution: |
      MULTI
      HINCRBY product:1 price 500
      ZINCRBY products:by_price 500 product:1
      EXEC
    right:
      - EVAL "return redis.call('ZADD', KEYS[2], redis.call('HINCRBY', KEYS[1], 'price', 500), KEYS[1])" 2 product:1 products:by_price
    wrong:
      - |
        @pipeline
        HINCRBY product:1 price 500
        ZINCRBY products:by_price 500 product:1
        @end
      - |
        @program A <<LUA
        local price = redis.call('HGET', 'product:1', 'price') + 500
        redis.call('MULTI')
        redis.call('HSET', 'product:1', 'price', price)
        redis.call('ZADD', 'products:by_price', price, 'product:1')
        redis.call('EXEC')
        LUA
  - id: move
    title:
      en: Two editors, one product
      ko: 편집자 둘, 상품 하나
    task:
      en: 'Move `product:1` to the category `${me}`: set its field `category`, and move its name from the old set `category:NAME` to `category:${me}`. Two clients will do this at once, each with its own `${me}`. The product must end up in just one set, the one that its record names.'
      ko: '`product:1`을 `${me}` 카테고리로 옮기세요. `category` 필드를 바꾸고, 멤버 `product:1`을 옛 `category:카테고리` 집합에서 `category:${me}` 집합으로 옮깁니다. 클라이언트 둘이 각자의 `${me}` 값으로 동시에 실행합니다. 상품은 레코드에 적힌 카테고리의 집합 하나에만 들어 있어야 합니다.'
    setup: |
      @repeat 1..1 SET pick c${rand(10,99)}
      @let first = GETDEL pick
      HSET product:1 category ${first}
      SADD category:${first} product:1 product:2
    checks:
      - keys: '*'
      - race: |
          local category = redis.call('HGET', 'product:1', 'category')
          for _, set in ipairs(redis.call('KEYS', 'category:*')) do
            if set ~= 'category:' .. category and redis.call('SISMEMBER', set, 'product:1') == 1 then
              return 'HGET product:1 category = ' .. category .. ', SISMEMBER ' .. set .. ' product:1 = 1'
            end
          end
          return redis.call('SISMEMBER', 'category:' .. category, 'product:1') == 1 or 'SISMEMBER category:' .. category .. ' product:1 = 0'
    hints:
      - en: '`MULTI` is not enough, since the old category is read before it.'
        ko: 옛 카테고리를 트랜잭션 전에 읽으므로 `MULTI`만으로는 부족합니다.
      - en: Read and write inside one `EVAL`, as the last step does.
        ko: 마지막 단계처럼 `EVAL` 하나 안에서 읽고 쓰세요.
      - en: 'Names are not replaced inside the script. Pass it as an argument: `EVAL <<LUA 1 product:1 ${me}`.'
        ko: 스크립트 본문 안의 이름은 값으로 바뀌지 않습니다. `EVAL <<LUA 1 product:1 ${me}`처럼 인자로 넘기세요.
    solution: |
      EVAL <<LUA 1 product:1 ${me}
      local old = redis.call('HGET', KEYS[1], 'category')
      redis.call('SREM', 'category:' .. old, KEYS[1])
      redis.call('SADD', 'category:' .. ARGV[1], KEYS[1])
      redis.call('HSET', KEYS[1], 'category', ARGV[1])
      LUA
    right:
      - |
        @program A <<LUA
        repeat
          redis.call('WATCH', 'product:1')
          local old = redis.call('HGET', 'product:1', 'category')
          redis.call('MULTI')
          redis.call('SMOVE', 'category:' .. old, 'category:' .. me, 'product:1')
          redis.call('HSET', 'product:1', 'category', me)
        until redis.call('EXEC')
        LUA
    wrong:
      - |
        @let old = HGET product:1 category
        MULTI
        SREM category:${old} product:1
        SADD category:${me} product:1
        HSET product:1 category ${me}
        EXEC
