keyglass: 1
id: invalidation
title:
  en: KEYS, SCAN and clearing a cache
  ko: KEYS, SCAN과 캐시 무효화
text:
  en: When a student’s data changes, everything cached about that student must go. Deleting is easy, but finding what to delete can hold up the whole server. This lesson compares three ways.
  ko: 학생의 데이터가 바뀌면 그 학생에 관한 캐시를 모두 지워야 합니다. 지우기는 쉽지만, 지울 키를 찾는 일이 서버 전체를 멈춰 세울 수 있습니다. 세 가지 방법을 비교해 봅니다.
steps:
  - text:
      en: Here are three keys of student 7 among a crowd of sessions. `KEYS` takes a pattern. What does `DEL` answer when you give it one?
      ko: 수많은 세션 사이에 7번 학생의 키가 셋 있습니다. `KEYS`는 패턴을 받습니다. `DEL`에 패턴을 주면 뭐라고 답할까요?
    run: |
      @repeat 1..2000 SET session:${i} x
      MSET student:7:summary a student:7:grades b student:7:rank c
      @show student:7:summary keyspace
      DEL student:7:*
    predict:
      - '3'
      - '0'
      - ERR
    after:
      en: It deleted {{0|reply}} keys. `DEL` looked for one key whose name really ends in a star. You must find the names first.
      ko: 지운 키는 {{0|reply}}개입니다. `DEL`은 이름이 정말 별표로 끝나는 키 하나를 찾았을 뿐입니다. 먼저 이름부터 알아내야 합니다.
  - text:
      en: The first way is `KEYS`. The picture shows the table that holds all keys. They are scattered over its buckets, so similar names are not neighbours.
      ko: 첫 번째 방법은 `KEYS`입니다. 그림은 모든 키를 담은 테이블입니다. 키가 버킷에 흩어져 있어서 이름이 비슷해도 이웃이 아닙니다.
    run: |
      KEYS student:7:*
    after:
      en: 'To find a few names it looked at all {{2003|DBSIZE}} keys: {{2,003|cost.longest}} steps of work in one command, where a step is one small act such as reading an entry. Redis runs one command at a time, so every other client waited for it.'
      ko: 이름 몇 개를 찾으려고 키 {{2003|DBSIZE}}개를 모두 살폈습니다. 명령 하나의 작업량이 {{2,003|cost.longest}}회입니다. 1회는 엔트리 하나를 읽는 정도의 작은 일입니다. Redis는 명령을 한 번에 하나씩 실행하므로 그동안 다른 클라이언트는 모두 기다렸습니다.
  - text:
      en: '`SCAN` reads a few buckets and stops. You start it at cursor 0, and it answers with the next cursor and a page of names. `COUNT` is roughly how many keys it looks at, and `MATCH` filters them afterwards.'
      ko: '`SCAN`은 버킷을 몇 개만 읽고 멈춥니다. 커서 0으로 시작하면 다음 커서와 이름 한 페이지를 돌려줍니다. `COUNT`는 대략 몇 개의 키를 살필지 정하고, `MATCH`는 살핀 뒤에 거릅니다.'
    run: |
      SCAN 0 MATCH student:7:* COUNT 10
    after:
      en: The reply holds the cursor {{1152|reply}} and no names. An empty page is not the end! A scan is over only when the cursor comes back as zero. It finds every key that was there throughout, and may give one twice.
      ko: 응답에는 커서({{1152|reply}})만 있고 이름은 없습니다. 빈 페이지는 끝이 아닙니다. 커서가 0으로 돌아와야 끝난 것입니다. 처음부터 끝까지 있던 키는 반드시 나오며, 같은 키가 두 번 나올 수도 있습니다.
  - text:
      en: So the second way needs a loop. `@program A <<LUA` gives client A some application code, up to the line `LUA`, and `@finish A` runs it. Unlike `EVAL`, it runs outside the server, and each `redis.call` is a round trip. In Lua, lists count from 1, `ipairs` walks a list, and `..` joins strings. A name such as `${id}` is plain `id` there.
      ko: 그래서 두 번째 방법에는 반복문이 필요합니다. `@program A <<LUA`는 `LUA` 줄까지의 애플리케이션 코드를 클라이언트 A에 주고, `@finish A`는 그 코드를 실행합니다. `EVAL`과 달리 서버 밖에서 돌기 때문에 `redis.call` 하나가 왕복 한 번입니다. Lua에서 리스트는 1부터 세고, `ipairs`로 순회하며, 문자열은 `..`로 잇습니다. `${id}` 같은 이름은 그냥 `id`라고 씁니다.
    run: |
      @set id 7
      @program A <<LUA
      local cursor = '0'
      repeat
        local page = redis.call('SCAN', cursor, 'MATCH', 'student:' .. id .. ':*', 'COUNT', 100)
        cursor = page[1]
        for _, key in ipairs(page[2]) do
          redis.call('DEL', key)
        end
      until cursor == '0'
      LUA
      @finish A
      @show student:7:summary cost
    after:
      en: 'It took {{23|cost.roundTrips}} round trips and {{4,117|cost.work}} steps, so `SCAN` saves no work. But the longest pause was only {{242|cost.longest}} steps, and other clients get their turn in between. Later programs need three more bits of Lua: `for n = 1, 5 do … end` counts, `if a == b then … end` chooses, and `return` gives the program’s reply. Always compare a reply with `==`, since 0 counts as true in Lua.'
      ko: 왕복 {{23|cost.roundTrips}}번에 작업량은 {{4,117|cost.work}}회이니 `SCAN`이 일을 줄여 주지는 않습니다. 대신 가장 길게 멈춘 것이 작업 {{242|cost.longest}}회뿐이고, 그 사이사이에 다른 클라이언트가 처리됩니다. 앞으로 쓸 Lua 문법이 셋 더 있습니다. `for n = 1, 5 do … end`는 수를 세고, `if a == b then … end`는 조건을 따지며, `return`은 프로그램의 응답을 돌려줍니다. Lua에서는 0도 참이므로 응답은 꼭 `==`로 비교하세요.
  - text:
      en: The third way is never to search. If the names are fixed, just list them. If they are not, add each name to a set when you cache it. `UNLINK` is a `DEL` that frees large values in the background.
      ko: 세 번째 방법은 아예 찾지 않는 것입니다. 이름이 정해져 있으면 그대로 나열하고, 그렇지 않으면 캐시할 때마다 이름을 집합에 적어 둡니다. `UNLINK`는 큰 값의 메모리를 백그라운드에서 해제하는 `DEL`입니다.
    run: |
      MSET student:8:summary a student:8:term:3 b
      SADD student:8:keys student:8:summary student:8:term:3
      SMEMBERS student:8:keys
      UNLINK student:8:summary student:8:term:3 student:8:keys
    after:
      en: Caching, noting and clearing took {{45|cost.work}} steps together. The cost now follows this student’s keys, not everyone’s.
      ko: 캐시하고, 적어 두고, 지우는 데 모두 작업 {{45|cost.work}}회가 들었습니다. 이제 비용은 전체 키가 아니라 이 학생의 키 수에 비례합니다.
exercises:
  - id: known-names
    title:
      en: When you know the names
      ko: 이름을 알고 있을 때
    task:
      en: Each student has the keys `student:ID:summary`, `student:ID:grades` and `student:ID:rank`. Delete those of student `${id}` in one round trip, without `KEYS` or `SCAN`.
      ko: 학생마다 `student:ID:summary`, `student:ID:grades`, `student:ID:rank` 키가 있습니다. `KEYS`와 `SCAN` 없이 왕복 한 번으로 `${id}`번 학생의 키를 지우세요.
    setup: |
      @repeat 1..7 MSET student:${i}:summary a student:${i}:grades b student:${i}:rank c
      @repeat 1..1 SET pick ${rand(1,7)}
      @let id = GETDEL pick
    checks:
      - keys: '*'
      - forbid:
          - KEYS
          - SCAN
      - budget:
          roundTrips: 1
    hints:
      - en: '`DEL` knows no patterns, but it takes many names.'
        ko: '`DEL`은 패턴을 모르지만 이름은 여러 개 받습니다.'
      - en: The first name is `student:${id}:summary`.
        ko: 첫 번째 이름은 `student:${id}:summary`입니다.
    solution: DEL student:${id}:summary student:${id}:grades student:${id}:rank
    right:
      - |
        @pipeline
        UNLINK student:${id}:summary
        UNLINK student:${id}:grades
        UNLINK student:${id}:rank
        @end
    wrong:
      - DEL student:${id}:*
  - id: noted-names
    title:
      en: When the names were noted
      ko: 이름을 적어 두었을 때
    task:
      en: The set `student:${id}:keys` holds the names of everything cached for student `${id}`. Delete those keys and the set itself, without `KEYS` or `SCAN`. A program in an answer is finished for you.
      ko: '`student:${id}:keys` 집합에 `${id}`번 학생의 캐시 키 이름이 모두 들어 있습니다. `KEYS`와 `SCAN` 없이 그 키들과 집합 자체를 지우세요. 답에 적은 프로그램은 자동으로 끝까지 실행됩니다.'
    setup: |
      @repeat 1..1 SET pick ${rand(1,3)}
      @let id = GETDEL pick
      EVAL <<LUA 0
      for id = 1, 3 do
        for _ = 1, 4 do
          local key = 'student:' .. id .. ':report:' .. math.random(1000)
          redis.call('SET', key, 'cached')
          redis.call('SADD', 'student:' .. id .. ':keys', key)
        end
      end
      LUA
    checks:
      - keys: '*'
      - forbid:
          - KEYS
          - SCAN
    hints:
      - en: You can’t know the names in advance, so write a `@program` that reads them with `SMEMBERS`.
        ko: 이름을 미리 알 수 없으니 `SMEMBERS`로 읽어 오는 `@program`을 작성하세요.
      - en: In a program, the set’s name is `'student:' .. id .. ':keys'`.
        ko: 프로그램 안에서 집합의 이름은 `'student:' .. id .. ':keys'`입니다.
      - en: Loop with `for _, key in ipairs(redis.call('SMEMBERS', set)) do … end`, and delete the set last.
        ko: "`for _, key in ipairs(redis.call('SMEMBERS', set)) do … end`로 돌고, 집합은 마지막에 지웁니다."
    solution: |
      @program A <<LUA
      local set = 'student:' .. id .. ':keys'
      for _, key in ipairs(redis.call('SMEMBERS', set)) do
        redis.call('UNLINK', key)
      end
      redis.call('UNLINK', set)
      LUA
    right:
      - EVAL "return redis.call('DEL', KEYS[1], unpack(redis.call('SMEMBERS', KEYS[1])))" 1 student:${id}:keys
    wrong:
      - DEL student:${id}:keys
  - id: sweep
    title:
      en: When you have to search
      ko: 찾아야만 할 때
    task:
      en: Version `${old}` of a page cache is out of date. Delete every key that begins with `page:v${old}:`, and no other, without `KEYS`.
      ko: 페이지 캐시의 `${old}` 버전이 낡았습니다. `KEYS` 없이, `page:v${old}:`로 시작하는 키만 모두 지우세요.
    setup: |
      @repeat 1..1 SET pick ${rand(1,3)}
      @let old = GETDEL pick
      @repeat 1..150 SET page:v${rand(1,3)}:${i} html
      @repeat 1..1200 SET page:v${rand(10,39)}:${i} html
    checks:
      - keys: page:v${old}:*
      - keys: '*'
      - forbid:
          - KEYS
    hints:
      - en: One call of `SCAN` sees only part of the keys. Go on until the cursor is `'0'`, in quotes, since it comes back as text.
        ko: "`SCAN` 한 번으로는 키의 일부만 봅니다. 커서가 `'0'`이 될 때까지 계속하세요. 커서는 문자열이므로 따옴표가 필요합니다."
      - en: Start from the program of step 4. The pattern is `'page:v' .. old .. ':*'`, and its last colon matters.
        ko: 4단계의 프로그램에서 출발하세요. 패턴은 `'page:v' .. old .. ':*'`이고, 마지막 콜론이 중요합니다.
    solution: |
      @program A <<LUA
      local cursor = '0'
      repeat
        local page = redis.call('SCAN', cursor, 'MATCH', 'page:v' .. old .. ':*', 'COUNT', 100)
        cursor = page[1]
        for _, key in ipairs(page[2]) do
          redis.call('UNLINK', key)
        end
      until cursor == '0'
      LUA
    right:
      - |
        @program A <<LUA
        local cursor, stale = '0', {}
        repeat
          local page = redis.call('SCAN', cursor)
          cursor = page[1]
          for _, key in ipairs(page[2]) do
            if key:match('^page:v(%d+):') == old then table.insert(stale, key) end
          end
        until cursor == '0'
        redis.call('DEL', unpack(stale))
        LUA
    wrong:
      - |
        @program A <<LUA
        local page = redis.call('SCAN', 0, 'MATCH', 'page:v' .. old .. ':*', 'COUNT', 100)
        redis.call('DEL', unpack(page[2]))
        LUA
      - EVAL "return redis.call('DEL', unpack(redis.call('KEYS', ARGV[1])))" 0 page:v${old}:*
      - |
        @program A <<LUA
        local page = redis.call('SCAN', 0, 'MATCH', 'page:v' .. old .. ':*', 'COUNT', 1000)
        redis.call('DEL', unpack(page[2]))
        LUA
