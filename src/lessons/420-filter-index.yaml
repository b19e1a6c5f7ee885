keyglass: 1
id: filter-index
title:
  en: Filtering with sets
  ko: 집합으로 거르기
text:
  en: A category or a colour has no order, only a handful of values. Keep one set of products for each value, and AND, OR and NOT each become a single command.
  ko: 카테고리나 색상에는 순서가 없고 값도 몇 가지뿐입니다. 값마다 상품의 집합을 하나씩 두면 AND, OR, NOT이 각각 명령 하나가 됩니다.
steps:
  - text:
      en: 'The value goes in the key’s name, and the members are product IDs. `SINTER` finds what is in every set: audio AND blue.'
      ko: 값은 키 이름에 넣고 상품 ID를 멤버로 둡니다. `SINTER`는 모든 집합에 든 것, 곧 오디오 AND 파랑을 찾습니다.
    run: |
      SADD category:audio 1 2 5
      SADD color:blue 2 7
      SINTER category:audio color:blue
    after:
      en: Only product {{2|reply}} is both. `SUNION` is OR, and would give `{{1, 2, 5, 7|SUNION category:audio color:blue}}`.
      ko: 둘 다인 상품은 {{2|reply}}번뿐입니다. OR는 `SUNION`이고, 결과는 `{{1, 2, 5, 7|SUNION category:audio color:blue}}`입니다.
  - text:
      en: '`SDIFF` is AND NOT, and here the order of the keys matters. What does this give?'
      ko: '`SDIFF`는 AND NOT이고, 여기서는 키의 순서가 중요합니다. 결과는 무엇일까요?'
    run: |
      SDIFF color:blue category:audio
    predict:
      - 1, 5
      - '7'
      - 1, 5, 7
    after:
      en: 'It gives {{7|reply}}: the first set, less all the others. The other way round gives `{{1, 5|SDIFF category:audio color:blue}}`.'
      ko: '{{7|reply}}입니다. 첫 집합에서 나머지 집합을 모두 뺀 것입니다. 순서를 바꾸면 `{{1, 5|SDIFF category:audio color:blue}}`입니다.'
  - text:
      en: Now we add a large set of everything in stock.
      ko: 이번에는 재고가 있는 상품을 모두 담은 큰 집합을 더합니다.
    run: |
      @repeat 1..2000 SADD in_stock ${i}
    after:
      en: It has {{2,000|SCARD in_stock}} members. Will a query that names it first have to read them all?
      ko: 멤버가 {{2,000|SCARD in_stock}}개입니다. 이 집합을 맨 앞에 적은 질의는 멤버를 모두 읽어야 할까요?
  - text:
      en: The Plan view shows the order in which Redis really took the sets.
      ko: 계획 보기에서 Redis가 집합을 실제로 어떤 순서로 다뤘는지 볼 수 있습니다.
    run: |
      @show color:blue plan
      SINTER in_stock category:audio color:blue
    after:
      en: It took only {{23|cost.work}} steps. Redis walks the smallest set and looks each member up in the others, whatever order you type. One rare value makes the whole query cheap.
      ko: '작업 {{23|cost.work}}회밖에 들지 않았습니다. Redis는 입력 순서와 상관없이 가장 작은 집합을 돌면서 멤버를 나머지 집합에서 찾아봅니다. 드문 조건이 하나만 있어도 질의 전체가 가벼워집니다.'
  - text:
      en: Commands don’t nest. For “(blue OR red) AND in stock”, store the inner result with `SUNIONSTORE`, and give it a short life. (`SINTERSTORE` and `SDIFFSTORE` store theirs in the same way.) If you need only the count, `SINTERCARD` sends no members. It takes the number of keys first.
      ko: 명령은 중첩되지 않습니다. “(파랑 OR 빨강) AND 재고 있음”은 안쪽 결과를 `SUNIONSTORE`로 저장하고 수명을 짧게 줍니다. `SINTERSTORE`와 `SDIFFSTORE`도 같은 식으로 결과를 저장합니다. 개수만 필요하면 멤버를 보내지 않는 `SINTERCARD`를 씁니다. 이 명령은 키의 개수를 먼저 받습니다.
    run: |
      SADD color:red 5 9000
      SUNIONSTORE tmp color:blue color:red
      EXPIRE tmp 30
      @show tmp plan
      SINTERCARD 2 tmp in_stock
    after:
      en: Of the {{4|SCARD tmp}} blue or red products, {{3|reply}} are in stock.
      ko: 파랗거나 빨간 상품 {{4|SCARD tmp}}개 가운데 {{3|reply}}개가 재고가 있습니다.
exercises:
  - id: and-not
    title:
      en: Anything but these
      ko: 이것만 빼고
    task:
      en: List the members of `category:audio` that are in neither `color:blue` nor `sold_out`, in any order.
      ko: '`category:audio`의 멤버 가운데 `color:blue`에도 `sold_out`에도 없는 것을 나열하세요. 순서는 상관없습니다.'
    setup: |
      @repeat 1..20 SADD category:audio ${rand(1,30)}
      @repeat 1..10 SADD color:blue ${rand(1,30)}
      @repeat 1..10 SADD sold_out ${rand(1,30)}
    checks:
      - reply: any
    hints:
      - en: This is AND NOT, twice over.
        ko: AND NOT을 두 번 하는 셈입니다.
      - en: '`SDIFF` takes any number of sets away from its first.'
        ko: '`SDIFF`는 첫 집합에서 집합을 몇 개든 뺍니다.'
    solution: SDIFF category:audio color:blue sold_out
    right:
      - |
        SUNIONSTORE tmp color:blue sold_out
        SDIFF category:audio tmp
    wrong:
      - SDIFF color:blue sold_out category:audio
      - SDIFF category:audio color:blue
  - id: count
    title:
      en: The number beside a checkbox
      ko: 체크박스 옆의 숫자
    task:
      en: How many products are in both `category:audio` and `in_stock`? Your last reply must be that number, and at most 300 bytes may travel.
      ko: '`category:audio`와 `in_stock`에 모두 든 상품은 몇 개일까요? 마지막 응답이 그 수여야 하고, 오가는 데이터는 300바이트 이하여야 합니다.'
    setup: |
      @repeat 1..300 SADD category:audio ${rand(1,500)}
      @repeat 1..300 SADD in_stock ${rand(1,500)}
    checks:
      - reply: exact
      - budget:
          bytes: 300
    hints:
      - en: Let the server count, so that no members are sent.
        ko: 멤버가 전송되지 않도록 서버가 세게 하세요.
      - en: '`SINTERCARD` wants the number of keys before the keys.'
        ko: '`SINTERCARD`는 키 앞에 키의 개수를 받습니다.'
    solution: SINTERCARD 2 category:audio in_stock
    right:
      - SINTERSTORE tmp category:audio in_stock
    wrong:
      - |
        @program A <<LUA
        return #redis.call('SINTER', 'category:audio', 'in_stock')
        LUA
  - id: nested
    title:
      en: A filter with brackets
      ko: 괄호가 있는 필터
    task:
      en: Store in the set `result` the products that are in `category:audio` and also in `color:blue` or `color:red`. It must expire in 30 seconds. Leave no other new key, and don’t change the three sets.
      ko: '`category:audio`에 있으면서 `color:blue`나 `color:red`에도 있는 상품을 `result` 집합에 저장하고, 30초 뒤에 만료되게 하세요. 그 밖의 새 키를 남기거나 세 집합을 바꾸면 안 됩니다.'
    setup: |
      @repeat 1..15 SADD category:audio ${rand(1,20)}
      @repeat 1..6 SADD color:blue ${rand(1,10)}
      @repeat 1..6 SADD color:red ${rand(11,20)}
    checks:
      - keys: result
      - keys: '*'
      - ttl: '*'
    hints:
      - en: Do the OR first. `SINTERSTORE` stores an AND, as `SUNIONSTORE` stores an OR.
        ko: OR부터 하세요. `SUNIONSTORE`가 OR를 저장하듯 `SINTERSTORE`는 AND를 저장합니다.
      - en: The destination may also be one of the inputs.
        ko: 저장할 키를 입력으로도 쓸 수 있습니다.
      - en: Storing replaces the key and its TTL, so `EXPIRE` comes last.
        ko: 저장하면 키와 TTL이 통째로 바뀌므로 `EXPIRE`는 마지막에 합니다.
    solution: |
      SUNIONSTORE result color:blue color:red
      SINTERSTORE result result category:audio
      EXPIRE result 30
    right:
      - |
        SINTERSTORE blue category:audio color:blue
        SINTERSTORE red category:audio color:red
        SUNIONSTORE result blue red
        DEL blue red
        EXPIRE result 30
    wrong:
      - |
        SINTERSTORE result category:audio color:blue color:red
        EXPIRE result 30
      - |
        SUNIONSTORE result color:blue color:red
        EXPIRE result 30
        SINTERSTORE result result category:audio
