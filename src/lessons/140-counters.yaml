keyglass: 1
id: counters
title:
  en: Counters and IDs
  ko: 카운터와 ID
text:
  en: Adding one to a number sounds too easy to get wrong, until two servers do it at the same moment. In this lesson you lose an update on purpose, and then see why `INCR` never does.
  ko: 숫자에 1을 더하는 일은 틀릴 수 없을 것 같지만, 서버 두 대가 동시에 더하면 이야기가 달라집니다. 이번에는 일부러 갱신을 잃어버려 본 다음, `INCR`에서는 왜 그런 일이 없는지 알아봅니다.
steps:
  - text:
      en: '`INCR` adds one, `DECR` takes one away, and `INCRBY` and `DECRBY` add or take as much as you like. Each replies with the new value. A missing key counts as zero.'
      ko: '`INCR`은 1을 더하고, `DECR`은 1을 빼고, `INCRBY`와 `DECRBY`는 원하는 만큼 더하거나 뺍니다. 모두 바뀐 값을 응답하며, 없는 키는 0으로 칩니다.'
    run: |
      INCR views
      INCRBY views 10
      DECR views
    after:
      en: 'The counter stands at {{10|reply}}. Its type is still `{{string|TYPE views}}`, but the picture shows the encoding `{{int|OBJECT ENCODING views}}`: Redis keeps the number itself, and not its digits.'
      ko: 카운터는 {{10|reply}}입니다. 자료형은 여전히 `{{string|TYPE views}}`이지만 그림에 보이는 인코딩은 `{{int|OBJECT ENCODING views}}`입니다. 숫자를 글자가 아닌 정수 그대로 저장한 것입니다.
  - text:
      en: Now let the application do the adding. `@program` gives a client some Lua that runs *outside* the server, so each `redis.call` is a trip of its own. `@step` lets it send one command, and `@finish` all the rest. A and B each add one to ten. What is the result?
      ko: 이번에는 애플리케이션이 직접 더하게 해 봅니다. `@program`은 서버 *밖에서* 도는 Lua 코드를 클라이언트에게 줍니다. 그래서 `redis.call` 하나하나가 별도의 왕복입니다. `@step`은 명령 하나를, `@finish`는 나머지 전부를 보내게 합니다. A와 B가 10에 각각 1을 더하면 결과는 얼마일까요?
    run: |
      @program A <<LUA
      local n = tonumber(redis.call('GET', 'views'))
      redis.call('SET', 'views', n + 1)
      LUA
      @program B <<LUA
      local n = tonumber(redis.call('GET', 'views'))
      redis.call('SET', 'views', n + 1)
      LUA
      @show views race
      @step A
      @step B
      @finish A
      @finish B
      GET views
    predict:
      - 10
      - 11
      - 12
    after:
      en: 'It is {{11|reply}}, and one view is lost. Follow the diagram: both read before either wrote. Each command is atomic, but a pair of them is not. (`GET` gives text, and `tonumber` makes it a number that Lua can compare.)'
      ko: 결과는 {{11|reply}}이고, 조회 하나가 사라졌습니다. 다이어그램을 따라가 보면 어느 쪽도 쓰기 전에 둘 다 값을 읽었습니다. 명령 하나는 원자적이지만 명령 두 개는 그렇지 않습니다. (`GET`은 문자열을 돌려주므로, Lua에서 크기를 비교하려면 `tonumber`로 숫자로 바꿉니다.)
  - text:
      en: '`INCR` reads, adds and writes inside the server, as one command. Let the same two clients use it.'
      ko: '`INCR`은 읽고 더하고 쓰는 일을 서버 안에서 명령 하나로 끝냅니다. 같은 두 클라이언트가 이 명령을 쓰게 해 봅니다.'
    run: |
      SET views 10
      @client B
      INCR views
      @client A
      INCR views
    after:
      en: Now it is {{12|reply}}, whoever goes first. Notice too that the two clients got different replies.
      ko: 이제 누가 먼저 보내든 {{12|reply}}가 됩니다. 두 클라이언트가 서로 다른 응답을 받았다는 점도 눈여겨보세요.
  - text:
      en: Since no two callers get the same reply, a counter can hand out IDs. `@let` runs a command and gives its reply a name, as a variable would in your application.
      ko: 같은 응답을 받는 호출이 없으므로 카운터로 ID를 발급할 수 있습니다. `@let`은 명령을 실행하고 그 응답에 이름을 붙입니다. 애플리케이션의 변수와 같습니다.
    run: |
      @show
      SET order:seq 1000
      @let id = INCR order:seq
      SET order:${id} keyboard
    after:
      en: The new order is number {{1001|GET order:seq}}, and its key holds `{{keyboard|GET order:1001}}`. Always use the reply of `INCR` itself. A later `GET` might see somebody else’s number. (Inside a program, a name is written without `${…}`, as in `'order:' .. id`.)
      ko: 새 주문은 {{1001|GET order:seq}}번이고 그 키에 `{{keyboard|GET order:1001}}` 값이 들어 있습니다. 반드시 `INCR`의 응답을 그대로 쓰세요. 나중에 `GET`으로 읽으면 다른 클라이언트의 번호가 나올 수 있습니다. (프로그램 안에서는 `'order:' .. id`처럼 이름을 `${…}` 없이 씁니다.)
  - text:
      en: A counter is a signed 64-bit integer, and this is the largest that there is. What comes next?
      ko: 카운터는 부호 있는 64비트 정수이고, 아래 값이 그 최댓값입니다. 여기에 1을 더하면 어떻게 될까요?
    run: |
      SET last 9223372036854775807
      INCR last
    predict:
      - '9223372036854775808'
      - '-9223372036854775808'
      - ERR
    after:
      en: Redis answers `{{ERR|reply}}` and changes nothing, so an ID never wraps round to one that was used. It refuses in the same way to count with a value that is not a whole number.
      ko: Redis는 `{{ERR|reply}}` 오류를 내고 아무것도 바꾸지 않습니다. 그래서 ID가 한 바퀴 돌아 겹치는 일은 없습니다. 값이 정수가 아닐 때도 마찬가지로 거절합니다.
exercises:
  - id: tally
    title:
      en: Views and likes
      ko: 조회 수와 좋아요
    task:
      en: Post 7 has had `${seen}` more views, and one reader has taken back a like. Bring the counters `post:7:views` and `post:7:likes` up to date.
      ko: 7번 글이 `${seen}`번 더 조회되었고, 독자 한 명이 좋아요를 취소했습니다. 카운터 `post:7:views`와 `post:7:likes`에 반영하세요.
    setup: |
      @repeat 1..1 MSET post:7:views ${rand(100,999)} post:7:likes ${rand(10,99)} pick ${rand(2,50)}
      @let seen = GETDEL pick
    checks:
      - keys: '*'
    hints:
      - en: You need not read either counter.
        ko: 어느 카운터도 읽어 볼 필요가 없습니다.
      - en: Use `INCRBY` for one and `DECR` for the other.
        ko: 하나에는 `INCRBY`를, 다른 하나에는 `DECR`을 쓰세요.
    solution: |
      INCRBY post:7:views ${seen}
      DECR post:7:likes
    right:
      - |
        @repeat 1..${seen} INCR post:7:views
        INCRBY post:7:likes -1
    wrong:
      - |
        SET post:7:views ${seen}
        DECR post:7:likes
  - id: new-order
    title:
      en: Number an order
      ko: 주문 번호 발급하기
    task:
      en: '`order:seq` holds the last ID that was given out. Take the next, and store `${me}` under `order:` followed by that ID. Two clients will run your answer at once, and each must end up with an order of its own.'
      ko: '`order:seq`에는 마지막으로 발급한 ID가 들어 있습니다. 다음 ID를 발급받아, `order:` 뒤에 그 ID를 붙인 키에 `${me}`를 저장하세요. 클라이언트 둘이 답을 동시에 실행해도 각자 자기 주문을 가져야 합니다.'
    setup: '@repeat 1..1 SET order:seq ${rand(1000,9999)}'
    checks:
      - keys: '*'
      - race: |
          local last = redis.call('GET', 'order:seq')
          local first = redis.call('GET', 'order:' .. (last - 1))
          local second = redis.call('GET', 'order:' .. last)
          if first and second and first ~= second then return true end
          return 'order:' .. (last - 1) .. ' = ' .. (first or '(nil)') .. ', order:' .. last .. ' = ' .. (second or '(nil)')
    hints:
      - en: One command both moves the counter on and tells you your number.
        ko: 명령 하나로 카운터를 올리면서 내 번호도 받을 수 있습니다.
      - en: Name its reply with `@let id = …`, and use `${id}` in the key.
        ko: '`@let id = …`로 응답에 이름을 붙이고 키에 `${id}`를 쓰세요.'
    solution: |
      @let id = INCR order:seq
      SET order:${id} ${me}
    right:
      - |
        @program A <<LUA
        redis.call('SET', 'order:' .. redis.call('INCR', 'order:seq'), me)
        LUA
    wrong:
      - |
        INCR order:seq
        @let id = GET order:seq
        SET order:${id} ${me}
  - id: last-ticket
    title:
      en: The last ticket
      ko: 마지막 표 한 장
    task:
      en: If `stock` is above zero, take one from it and add one to `sold`. Otherwise both must end as they were. Two clients will run your answer at once, and they must not sell more tickets than there are.
      ko: '`stock`이 0보다 크면 `stock`에서 1을 빼고 `sold`에 1을 더하세요. 그렇지 않으면 두 값 모두 처음과 같아야 합니다. 클라이언트 둘이 답을 동시에 실행해도 남은 표보다 많이 팔면 안 됩니다.'
    setup: |
      @repeat 1..1 SET stock ${rand(0,1)}
      @repeat 1..1 SET seats ${rand(100,999)}
      COPY seats sold
      @let left = GET stock
      DECRBY sold ${left}
    checks:
      - keys: '*'
      - race: |
          local stock, sold, seats = unpack(redis.call('MGET', 'stock', 'sold', 'seats'))
          return stock == '0' and sold == seats or 'stock = ' .. stock .. ', sold = ' .. sold .. ', seats = ' .. seats
    hints:
      - en: If you look first and then take, both clients may see the last ticket. The test and the change must be one command.
        ko: 확인부터 하고 나서 빼면 두 클라이언트가 모두 마지막 표를 볼 수 있습니다. 확인과 변경이 명령 하나여야 합니다.
      - en: A `@program` can be interrupted, but an `EVAL` script, as in the lesson on locks, can’t.
        ko: '`@program`은 도중에 다른 클라이언트가 끼어들 수 있지만, 락 수업에서 본 `EVAL` 스크립트는 그렇지 않습니다.'
      - en: After `EVAL <<LUA 2 stock sold`, the test is `if tonumber(redis.call('GET', KEYS[1])) > 0 then`.
        ko: "`EVAL <<LUA 2 stock sold` 다음에 `if tonumber(redis.call('GET', KEYS[1])) > 0 then`으로 확인합니다."
    solution: |
      EVAL <<LUA 2 stock sold
      if tonumber(redis.call('GET', KEYS[1])) > 0 then
        redis.call('DECR', KEYS[1])
        redis.call('INCR', KEYS[2])
      end
      LUA
    right:
      - |
        @program A <<LUA
        if redis.call('DECR', 'stock') < 0 then
          redis.call('INCR', 'stock')
        else
          redis.call('INCR', 'sold')
        end
        LUA
    wrong:
      - |
        DECR stock
        INCR sold
      - |
        @program A <<LUA
        if tonumber(redis.call('GET', 'stock')) > 0 then
          redis.call('DECR', 'stock')
          redis.call('INCR', 'sold')
        end
        LUA
