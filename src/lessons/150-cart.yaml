keyglass: 1
id: cart
title:
  en: A shopping cart in a hash
  ko: 해시로 만드는 장바구니
text:
  en: 'A hash is a small dictionary under one key: fields, each with a value. That suits a cart, where the field is a product and the value is how many. Redis stores a small hash and a large one quite differently, and you can watch it change from one to the other.'
  ko: 해시는 키 하나 아래에 든 작은 사전으로, 필드마다 값이 하나씩 있습니다. 상품을 필드로, 수량을 값으로 삼으면 장바구니에 꼭 맞습니다. Redis는 작은 해시와 큰 해시를 전혀 다르게 저장하는데, 그 구조가 바뀌는 순간을 직접 볼 수 있습니다.
steps:
  - text:
      en: '`HSET` takes a key, and then fields and values in pairs. Point at the bytes in the picture to see what each means.'
      ko: '`HSET`은 키 다음에 필드와 값을 짝지어 받습니다. 그림의 바이트를 가리키면 각각의 뜻이 나옵니다.'
    run: HSET cart:42 product:1001 2 product:2002 1 product:3003 5
    after:
      en: 'There is no hash table here at all. This is a `{{listpack|OBJECT ENCODING cart:42}}`: one row of bytes, going field, value, field, value. With its key it takes {{87|MEMORY USAGE cart:42}} bytes.'
      ko: 해시 테이블은 어디에도 없습니다. 필드, 값, 필드, 값이 바이트 한 줄로 이어진 `{{listpack|OBJECT ENCODING cart:42}}`입니다. 키까지 합쳐 {{87|MEMORY USAGE cart:42}}바이트를 차지합니다.
  - text:
      en: You can work on one field and leave the rest. `HINCRBY` counts, `HDEL` removes, `HGET` reads one field, `HMGET` several, and `HGETALL` all of them.
      ko: 다른 필드는 그대로 두고 필드 하나만 다룰 수 있습니다. `HINCRBY`는 값을 더하고 `HDEL`은 필드를 지웁니다. `HGET`은 필드 하나를, `HMGET`은 여러 개를, `HGETALL`은 전부를 읽습니다.
    run: |
      HINCRBY cart:42 product:1001 1
      HDEL cart:42 product:2002
      HGETALL cart:42
      HMGET cart:42 product:1001 product:2002
      HGET cart:42 product:3003
    after:
      en: To find that {{5|reply}}, Redis walked the row from the left, as the blue outlines show. A walk is quick while the row is short, so Redis limits its length.
      ko: 이 {{5|reply}}라는 값을 찾으려고 Redis는 줄을 왼쪽부터 훑었습니다. 파란 테두리가 그 흔적입니다. 줄이 짧아야 훑는 일이 빠르므로 Redis는 길이에 한도를 둡니다.
  - text:
      en: It is often said that a hash stays a listpack up to 128 fields. Here is one with 129. What is its encoding?
      ko: 해시는 필드 128개까지만 리스트팩이라는 말을 흔히 듣습니다. 필드가 129개인 해시의 인코딩은 무엇일까요?
    run: |
      @repeat 1..129 HSET cart:big product:${i} 1
      OBJECT ENCODING cart:big
    predict:
      - hashtable
      - listpack
      - quicklist
    after:
      en: Still a `{{listpack|reply}}`. The limit is the setting `hash-max-listpack-entries`, which is {{512|EVAL "local n = 0 repeat n = n + 1 redis.call('HSET', 'trial', n, 1) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}} by default. The figure {{128|EVAL "local n = 0 repeat n = n + 1 redis.call('SADD', 'trial', 'user:' .. n) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}} belongs to sets and sorted sets.
      ko: 여전히 `{{listpack|reply}}`입니다. 한도는 `hash-max-listpack-entries` 설정이고 기본값은 {{512|EVAL "local n = 0 repeat n = n + 1 redis.call('HSET', 'trial', n, 1) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}}입니다. {{128|EVAL "local n = 0 repeat n = n + 1 redis.call('SADD', 'trial', 'user:' .. n) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}}은 집합과 정렬 집합의 한도입니다.
  - text:
      en: Fill it up to 512 fields, and then add one more.
      ko: 필드를 512개까지 채운 다음 하나를 더 넣어 봅니다.
    run: |
      @repeat 130..512 HSET cart:big product:${i} 1
      OBJECT ENCODING cart:big
      MEMORY USAGE cart:big
      HSET cart:big product:513 1
    after:
      en: 'Field number {{513|HLEN cart:big}} made Redis copy everything into a `{{hashtable|OBJECT ENCODING cart:big}}`. A lookup now goes straight to one bucket. The price is memory: about {{29,718|MEMORY USAGE cart:big}} bytes, which you can compare with the reply just before.'
      ko: '{{513|HLEN cart:big}}번째 필드가 들어오자 Redis가 전부를 `{{hashtable|OBJECT ENCODING cart:big}}`로 옮겼습니다. 이제 조회는 버킷 하나로 곧장 찾아갑니다. 대가는 메모리입니다. 약 {{29,718|MEMORY USAGE cart:big}}바이트가 되었으니 바로 앞의 응답과 비교해 보세요.'
  - text:
      en: 'There is a second limit: no field or value may be longer than {{64|EVAL "local n = 0 repeat n = n + 1 redis.call(''HSET'', ''trial'', ''note'', string.rep(''x'', n)) until redis.call(''OBJECT'', ''ENCODING'', ''trial'') ~= ''listpack'' return n - 1" 0}} bytes. We add a delivery note of 21 Hangul syllables to the small cart, and then make it 22. What is the encoding in the end?'
      ko: 한도가 하나 더 있습니다. 필드와 값은 {{64|EVAL "local n = 0 repeat n = n + 1 redis.call('HSET', 'trial', 'note', string.rep('x', n)) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}}바이트를 넘으면 안 됩니다. 작은 장바구니에 한글 21자짜리 배송 메모를 넣었다가 22자로 늘립니다. 마지막 인코딩은 무엇일까요?
    run: |
      HSET cart:42 note 부재중이면경비실에맡기고문자로꼭알려주세요
      OBJECT ENCODING cart:42
      HSET cart:42 note 부재중이면경비실에맡기고문자로꼭좀알려주세요
      OBJECT ENCODING cart:42
    predict:
      - listpack
      - raw
      - hashtable
    after:
      en: At three bytes a syllable, only {{21|EVAL "local n = 0 repeat n = n + 1 redis.call('HSET', 'trial', 'note', string.rep('가', n)) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}} fit, and the note is now {{66|HSTRLEN cart:42 note}} bytes. One long value has turned the whole cart of {{3|HLEN cart:42}} fields into a `{{hashtable|reply}}`.
      ko: 한 글자가 세 바이트이므로 {{21|EVAL "local n = 0 repeat n = n + 1 redis.call('HSET', 'trial', 'note', string.rep('가', n)) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}}자까지만 들어가는데, 메모는 이제 {{66|HSTRLEN cart:42 note}}바이트입니다. 긴 값 하나 때문에 필드가 {{3|HLEN cart:42}}개뿐인 장바구니 전체가 `{{hashtable|reply}}`이 되었습니다.
  - text:
      en: Take the note out again. What is the encoding now?
      ko: 메모를 다시 빼 봅니다. 이제 인코딩은 무엇일까요?
    run: |
      HDEL cart:42 note
      OBJECT ENCODING cart:42
    predict:
      - listpack
      - hashtable
    after:
      en: It stays a `{{hashtable|reply}}`. Shrinking does not undo a promotion. To get the listpack back, delete the key and write its fields afresh.
      ko: 그대로 `{{hashtable|reply}}`입니다. 한번 승격되면 작아져도 되돌아가지 않습니다. 리스트팩으로 되돌리려면 키를 지우고 필드를 새로 써야 합니다.
exercises:
  - id: change
    title:
      en: Change the cart
      ko: 장바구니 고치기
    task:
      en: In the hash `cart:7`, add `${more}` to the quantity of `product:1`, and take `product:2` out altogether.
      ko: 해시 `cart:7`에서 `product:1`의 수량에 `${more}`만큼을 더하고, `product:2`는 아예 빼세요.
    setup: |
      @repeat 1..4 HSET cart:7 product:${i} ${rand(1,9)}
      @repeat 1..1 SET pick ${rand(2,9)}
      @let more = GETDEL pick
    checks:
      - keys: '*'
    hints:
      - en: Some of `product:1` is in the cart already, so add to it. And a quantity of 0 would still be a field.
        ko: '`product:1`은 이미 담겨 있으므로 수량을 더해야 합니다. 그리고 수량을 0으로 바꿔도 필드는 남습니다.'
      - en: Use `HINCRBY` and `HDEL`.
        ko: '`HINCRBY`와 `HDEL`을 쓰세요.'
    solution: |
      HINCRBY cart:7 product:1 ${more}
      HDEL cart:7 product:2
    right:
      - |
        HGETDEL cart:7 FIELDS 1 product:2
        @repeat 1..${more} HINCRBY cart:7 product:1 1
    wrong:
      - |
        HSET cart:7 product:1 ${more}
        HDEL cart:7 product:2
      - |
        HINCRBY cart:7 product:1 ${more}
        HSET cart:7 product:2 0
  - id: just-three
    title:
      en: Read only what you need
      ko: 필요한 것만 읽기
    task:
      en: '`cart:7` is a wholesale order of 300 products. Read the quantities of `product:5`, `product:50` and `product:250`, in that order, as one reply. You have one round trip, and 300 bytes there and back.'
      ko: '`cart:7`은 상품이 300가지인 도매 주문입니다. `product:5`, `product:50`, `product:250`의 수량을 이 순서대로 응답 하나로 읽으세요. 왕복은 한 번, 오가는 양은 합쳐서 300바이트까지입니다.'
    setup: '@repeat 1..300 HSET cart:7 product:${i} ${rand(1,99)}'
    checks:
      - budget:
          roundTrips: 1
          bytes: 300
      - reply: exact
    hints:
      - en: '`HGETALL` would send every product over the network.'
        ko: '`HGETALL`은 모든 상품을 네트워크로 보냅니다.'
      - en: '`HMGET` is to fields what `MGET` is to keys.'
        ko: 키에 `MGET`이 있듯이 필드에는 `HMGET`이 있습니다.
    solution: HMGET cart:7 product:5 product:50 product:250
    right:
      - HGETEX cart:7 FIELDS 3 product:5 product:50 product:250
    wrong:
      - HGETALL cart:7
      - |
        HGET cart:7 product:5
        HGET cart:7 product:50
        HGET cart:7 product:250
  - id: shrink
    title:
      en: Make it small again
      ko: 다시 작게 만들기
    task:
      en: '`cart:7` has three fields: `product:1`, `product:2` and a long `note`. Move the note to a string key `note:7`. Leave `cart:7` as a listpack that holds the two products with their quantities.'
      ko: '`cart:7`에는 `product:1`, `product:2`, 그리고 긴 `note`까지 필드가 세 개 있습니다. 메모를 문자열 키 `note:7`로 옮기세요. `cart:7`은 두 상품과 수량만 담은 리스트팩이 되어야 합니다.'
    setup: |
      @repeat 1..2 HSET cart:7 product:${i} ${rand(1,99)}
      @repeat 1..1 HSET cart:7 note "Please leave the parcel with the caretaker at door ${rand(100,999)}, and send me a message."
    checks:
      - keys: '*'
      - encoding: cart:7
    hints:
      - en: '`HDEL` alone leaves a hash table. The key has to be made anew.'
        ko: '`HDEL`만으로는 해시 테이블이 그대로 남습니다. 키를 새로 만들어야 합니다.'
      - en: Save each value first, as in `@let note = HGET cart:7 note`.
        ko: '`@let note = HGET cart:7 note`처럼 값을 하나씩 먼저 받아 두세요.'
      - en: Then `DEL` the cart, `HSET` the two products, and `SET note:7 ${note}`.
        ko: 그다음 장바구니를 `DEL`로 지우고, 두 상품을 `HSET`으로 넣고, `SET note:7 ${note}`를 보냅니다.
    solution: |
      @let note = HGET cart:7 note
      @let first = HGET cart:7 product:1
      @let second = HGET cart:7 product:2
      DEL cart:7
      HSET cart:7 product:1 ${first} product:2 ${second}
      SET note:7 ${note}
    right:
      - |
        EVAL <<LUA 2 cart:7 note:7
        redis.call('SET', KEYS[2], redis.call('HGETDEL', KEYS[1], 'FIELDS', 1, 'note')[1])
        local fields = redis.call('HGETALL', KEYS[1])
        redis.call('DEL', KEYS[1])
        redis.call('HSET', KEYS[1], unpack(fields))
        LUA
    wrong:
      - |
        @let note = HGET cart:7 note
        SET note:7 ${note}
        HDEL cart:7 note
