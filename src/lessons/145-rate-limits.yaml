keyglass: 1
id: rate-limits
title:
  en: Rate limits
  ko: 요청 수 제한
text:
  en: 'Suppose that each user may make five requests a minute. A counter with a TTL is all it takes: count each request, refuse those past five, and let the key expire. The usual recipe has a gap in it, though, and you are going to fall into it.'
  ko: 사용자마다 1분에 다섯 번까지만 요청을 받는다고 해 봅시다. TTL이 달린 카운터 하나면 됩니다. 요청을 세고, 다섯 번을 넘으면 거절하고, 키는 만료되게 둡니다. 그런데 흔히 쓰는 방법에는 빈틈이 하나 있습니다. 직접 빠져 보겠습니다.
steps:
  - text:
      en: The first request creates the counter and starts a window of 60 seconds. Five more follow.
      ko: 첫 요청이 카운터를 만들고 60초짜리 윈도를 엽니다. 이어서 요청 다섯 개가 더 들어옵니다.
    run: |
      INCR rate:42
      EXPIRE rate:42 60
      @wait 10s
      @repeat 1..5 INCR rate:42
    after:
      en: 'The last reply is {{6|reply}}, so the application refuses that request. Unlike `SET`, `INCR` keeps the TTL: in {{50|TTL rate:42}} seconds the key goes, and the count starts afresh.'
      ko: 마지막 응답이 {{6|reply}}이므로 애플리케이션은 그 요청을 거절합니다. `SET`과 달리 `INCR`은 TTL을 그대로 둡니다. {{50|TTL rate:42}}초 뒤에 키가 사라지면 처음부터 다시 셉니다.
  - text:
      en: Here is that recipe as a program. `@crash` ends the application just after its first command. What is the counter’s TTL a day later?
      ko: 이 방법을 프로그램으로 옮겼습니다. 첫 명령을 보낸 직후에 `@crash`로 애플리케이션을 죽입니다. 하루 뒤 카운터의 TTL은 얼마일까요?
    run: |
      @program B <<LUA
      if redis.call('INCR', 'rate:7') == 1 then
        redis.call('EXPIRE', 'rate:7', 60)
      end
      LUA
      @show rate:7 race
      @step B
      @crash B
      @wait 1d
      TTL rate:7
    predict:
      - 60
      - -2
      - -1
    after:
      en: 'It is {{-1|reply}}: the counter is still there, and will never expire. No later request is the first, so none sets the TTL. After a few more, this user is locked out for good.'
      ko: '{{-1|reply}}입니다. 카운터가 그대로 남아 있고 앞으로도 만료되지 않습니다. 이후의 요청은 첫 요청이 아니므로 아무도 TTL을 주지 않습니다. 몇 번만 더 요청하면 이 사용자는 영영 차단됩니다.'
  - text:
      en: A transaction closes the gap. After `MULTI`, Redis only queues commands, and `EXEC` runs them all with nothing in between. Let a client crash at the same point again.
      ko: 트랜잭션으로 이 틈을 막을 수 있습니다. `MULTI` 뒤의 명령은 큐에 쌓이기만 하고, `EXEC`가 그것들을 끊김 없이 한꺼번에 실행합니다. 같은 지점에서 클라이언트를 다시 죽여 봅니다.
    run: |
      @program C <<LUA
      redis.call('MULTI')
      redis.call('INCR', 'rate:8')
      redis.call('EXPIRE', 'rate:8', 60, 'NX')
      redis.call('EXEC')
      LUA
      @show rate:8 race
      @step C
      @step C
      @crash C
      EXISTS rate:8
    after:
      en: '`EXISTS` gives {{0|reply}}. The `INCR` was only queued, and went with the connection. Either both commands run, or neither does.'
      ko: '`EXISTS`의 응답은 {{0|reply}}입니다. `INCR`은 큐에 들어가 있다가 연결과 함께 버려졌습니다. 두 명령은 모두 실행되거나 모두 실행되지 않습니다.'
  - text:
      en: 'Inside a transaction you can’t look at the count, so every request sends `EXPIRE`, with `NX`: "only if the key has no TTL". Two requests come 40 seconds apart. What is the TTL after the second?'
      ko: 트랜잭션 안에서는 카운트를 보고 판단할 수 없으므로 요청마다 `EXPIRE`를 보내되, "TTL이 없을 때만"이라는 뜻의 `NX`를 붙입니다. 요청 두 개가 40초 간격으로 들어옵니다. 두 번째 요청 뒤의 TTL은 얼마일까요?
    run: |
      MULTI
      INCR rate:8
      EXPIRE rate:8 60 NX
      EXEC
      @wait 40s
      MULTI
      INCR rate:8
      EXPIRE rate:8 60 NX
      EXEC
      TTL rate:8
    predict:
      - 20
      - 60
      - 80
    after:
      en: It is {{20|reply}}, so the window stays where it was. Without `NX`, each request would push the end back, and a steady user’s count would never be reset.
      ko: '{{20|reply}}초입니다. 윈도가 제자리에 있습니다. `NX`가 없으면 요청할 때마다 끝이 뒤로 밀려서, 꾸준히 요청하는 사용자의 카운트는 영영 초기화되지 않습니다.'
  - text:
      en: Redis 8.8 can do both in one command. `INCREX` counts, `EX` gives the TTL, and `ENX` gives it only to a key that has none. Watch what a user can do at the edge of a window.
      ko: Redis 8.8에서는 명령 하나로 둘 다 할 수 있습니다. `INCREX`가 수를 세고, `EX`가 TTL을 주며, `ENX`는 TTL이 없는 키에만 주게 합니다. 윈도의 경계에서 사용자가 무엇을 할 수 있는지 보세요.
    run: |
      @show
      INCREX rate:9 EX 60 ENX
      @wait 59s
      @repeat 1..4 INCREX rate:9 EX 60 ENX
      @wait 2s
      @repeat 1..5 INCREX rate:9 EX 60 ENX
    after:
      en: Each reply is the count and what was added. The count is only {{5|GET rate:9}}, yet the last two bursts both got through, two seconds apart. A fixed window is cheap, but it lets nearly twice the limit pass at its edge.
      ko: 응답은 현재 카운트와 이번에 더한 값입니다. 카운트는 {{5|GET rate:9}}에 그쳤지만, 2초 간격으로 몰아 보낸 요청이 모두 통과했습니다. 고정 윈도는 비용이 적은 대신 경계에서 한도의 두 배 가까이를 통과시킵니다.
exercises:
  - id: repair
    title:
      en: Free the users who are locked out
      ko: 차단된 사용자 풀어 주기
    task:
      en: Some of the counters `rate:1` to `rate:20` have no TTL. Give each of those a TTL of 60 seconds. Leave the other TTLs, and all the counts, as they are.
      ko: 카운터 `rate:1`부터 `rate:20`까지 가운데 몇 개에 TTL이 없습니다. 그 카운터에만 60초의 TTL을 주세요. 나머지 TTL과 모든 카운트는 그대로 두어야 합니다.
    setup: |
      @repeat 1..20 SET rate:${i} ${rand(1,9)} EX ${rand(5,55)}
      @repeat 1..6 PERSIST rate:${rand(1,20)}
    checks:
      - keys: '*'
      - ttl: '*'
    hints:
      - en: You need not find out which they are. `EXPIRE` has an option that passes over keys with a TTL.
        ko: 어느 키인지 알아낼 필요는 없습니다. `EXPIRE`에는 TTL이 있는 키를 건너뛰는 옵션이 있습니다.
      - en: '`@repeat 1..20` sends one command for each `rate:${i}`.'
        ko: '`@repeat 1..20`을 쓰면 `rate:${i}`마다 명령을 하나씩 보낼 수 있습니다.'
    solution: '@repeat 1..20 EXPIRE rate:${i} 60 NX'
    right:
      - '@repeat 1..20 EXPIRE rate:${i} 60 LT'
    wrong:
      - '@repeat 1..20 EXPIRE rate:${i} 60'
  - id: no-gap
    title:
      en: Count with no gap
      ko: 빈틈없이 세기
    task:
      en: Count one request against both `rate:user` and `rate:address`. A counter that is new gets a TTL of 60 seconds, and one that is there keeps its TTL. Two clients will run your answer at once, and a crash or a long pause at any point must not leave a counter with no TTL.
      ko: 요청이 하나 들어왔습니다. `rate:user`와 `rate:address`를 각각 1씩 올리세요. 새로 생기는 카운터에는 60초의 TTL을 주고, 이미 있는 카운터의 TTL은 그대로 둡니다. 클라이언트 둘이 답을 동시에 실행하며, 어느 순간에 죽거나 오래 멈추더라도 TTL 없는 카운터가 남으면 안 됩니다.
    setup: |
      @repeat 1..1 SET pick ${rand(1,2)}
      @let pick = GETDEL pick
      @let open = EVAL "return ARGV[1] == '1' and 'user' or 'address'" 0 ${pick}
      @repeat 1..1 SET rate:${open} ${rand(1,4)} EX ${rand(5,55)}
    checks:
      - keys: '*'
      - ttl: '*'
      - race: |
          for _, key in ipairs{'rate:user', 'rate:address'} do
            if redis.call('TTL', key) == -1 then return 'TTL ' .. key .. ' = -1' end
          end
          return true
        crash: true
        pause: 61s
    hints:
      - en: Either counter may be the new one, so treat both alike.
        ko: 어느 쪽이든 새 카운터일 수 있으므로 둘을 똑같이 다루세요.
      - en: Put `INCR` and `EXPIRE … NX` for each between `MULTI` and `EXEC`, or use the command of step 5.
        ko: 각 키의 `INCR`과 `EXPIRE … NX`를 `MULTI`와 `EXEC` 사이에 넣거나, 5단계의 명령을 쓰세요.
    solution: |
      MULTI
      INCR rate:user
      EXPIRE rate:user 60 NX
      INCR rate:address
      EXPIRE rate:address 60 NX
      EXEC
    right:
      - |
        INCREX rate:user EX 60 ENX
        INCREX rate:address EX 60 ENX
    wrong:
      - |
        SET rate:user 0 NX EX 60
        SET rate:address 0 NX EX 60
        INCR rate:user
        INCR rate:address
      - |
        INCR rate:user
        EXPIRE rate:user 60 NX
        INCR rate:address
        EXPIRE rate:address 60 NX
      - |
        INCREX rate:user EX 60
        INCREX rate:address EX 60
  - id: verdict
    title:
      en: Allow or refuse
      ko: 허용할까, 거절할까
    task:
      en: Write the whole limiter as one command. Add one to `rate:42`, whatever the verdict. If the key is new, give it a TTL of 60 seconds, and otherwise keep its TTL. Reply 1 if the new count is 5 or less, and 0 if it is more.
      ko: 제한기 전체를 명령 하나로 만드세요. 허용 여부와 상관없이 `rate:42`에 1을 더합니다. 새 키라면 60초의 TTL을 주고, 아니라면 TTL을 그대로 둡니다. 더한 뒤의 카운트가 5 이하이면 1을, 넘으면 0을 반환하세요.
    setup: |
      @repeat 1..3 SET rate:${i} ${rand(1,9)} EX 30
      @repeat 1..1 SET rate:42 ${rand(0,7)} EX ${rand(5,55)}
      EVAL "if tonumber(redis.call('GET', KEYS[1])) < 3 then redis.call('DEL', KEYS[1]) end" 1 rate:42
    checks:
      - keys: '*'
      - ttl: '*'
      - reply: exact
      - budget:
          commands: 1
    hints:
      - en: A script is one command, and unlike a transaction it can look at a reply and decide.
        ko: 스크립트는 명령 하나이면서, 트랜잭션과 달리 응답을 보고 판단할 수 있습니다.
      - en: After `EVAL <<LUA 1 rate:42`, keep the count with `local n = redis.call('INCR', KEYS[1])`.
        ko: "`EVAL <<LUA 1 rate:42` 다음에 `local n = redis.call('INCR', KEYS[1])`로 카운트를 받아 두세요."
      - en: Set the TTL if `n == 1`. Then `if n <= 5 then return 1 end`, and `return 0`. Lua’s `false` would arrive as nil, and not as 0.
        ko: '`n == 1`이면 TTL을 줍니다. 그다음은 `if n <= 5 then return 1 end`와 `return 0`입니다. Lua의 `false`는 0이 아니라 nil로 전달됩니다.'
    solution: |
      EVAL <<LUA 1 rate:42
      local n = redis.call('INCR', KEYS[1])
      if n == 1 then redis.call('EXPIRE', KEYS[1], 60) end
      if n <= 5 then return 1 end
      return 0
      LUA
    right:
      - |
        @program A <<LUA
        return redis.call('INCREX', 'rate:42', 'EX', 60, 'ENX')[1] <= 5 and 1 or 0
        LUA
    wrong:
      - EVAL "return redis.call('INCR', KEYS[1]) <= 5 and 1 or 0" 1 rate:42
      - EVAL "return redis.call('INCREX', KEYS[1], 'EX', 60, 'ENX')[1] < 5 and 1 or 0" 1 rate:42
      - EVAL "redis.call('INCREX', KEYS[1], 'EX', 60, 'ENX') return 1" 1 rate:42
