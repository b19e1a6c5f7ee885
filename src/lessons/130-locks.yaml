keyglass: 1
id: locks
title:
  en: Locks
  ko: 락
text:
  en: 'Two servers want to build the same report, and only one should. Redis runs commands one at a time, so a single key can settle it: whoever creates the key holds the lock. Taking a lock is the easy part. Giving it back safely needs more thought.'
  ko: 서버 두 대가 같은 보고서를 만들려고 하는데, 한 대만 만들어야 합니다. Redis는 명령을 하나씩 실행하므로 키 하나로 정할 수 있습니다. 키를 먼저 만든 쪽이 락을 쥡니다. 락을 잡기는 쉽지만, 안전하게 풀려면 생각할 것이 더 있습니다.
steps:
  - text:
      en: '`NX` means "only if the key is not there". Client A takes the lock, and writes its own name in it. After `@client B`, the lines come from a second connection. What is B told?'
      ko: '`NX`는 "키가 없을 때만"이라는 뜻입니다. 클라이언트 A가 락을 잡으면서 자기 이름을 적어 둡니다. `@client B` 뒤의 줄은 두 번째 연결에서 보냅니다. B는 어떤 응답을 받을까요?'
    run: |
      SET lock:report A NX EX 30
      @client B
      SET lock:report B NX EX 30
      @show lock:report race
    predict:
      - OK
      - (nil)
      - ERR
    after:
      en: B gets `{{(nil)|reply}}` at once, and the lock still says `{{A|GET lock:report}}`. The test and the write are one command, so nobody can get in between them. In the diagram, time runs downwards.
      ko: B는 곧바로 `{{(nil)|reply}}` 응답을 받고, 락에는 여전히 `{{A|GET lock:report}}`가 적혀 있습니다. 확인과 쓰기가 명령 하나이므로 그 사이에 아무도 끼어들 수 없습니다. 다이어그램에서 시간은 아래로 흐릅니다.
  - text:
      en: A goes silent. Perhaps it has crashed. Without `EX` its lock would stay for good, which is why the TTL must come in the very command that takes the lock.
      ko: A에게서 소식이 없습니다. 죽었을지도 모릅니다. `EX`가 없었다면 락은 영영 남았을 것입니다. 그래서 TTL은 락을 잡는 바로 그 명령에서 함께 줘야 합니다.
    run: |
      @wait 31s
      SET lock:report B NX EX 30
    after:
      en: A’s lock has expired, so B is told `{{OK|reply}}` and starts work.
      ko: A의 락이 만료되었으므로 B는 `{{OK|reply}}` 응답을 받고 일을 시작합니다.
  - text:
      en: But A was only slow. It finishes, and deletes "its" lock. How many keys does `DEL` remove?
      ko: 그런데 A는 느렸을 뿐입니다. 일을 마친 A가 "자기" 락을 지웁니다. `DEL`은 키를 몇 개 지울까요?
    run: |
      @client A
      DEL lock:report
    predict:
      - 0
      - 1
      - ERR
    after:
      en: It removes {{1|reply}}, and that was B’s lock. Keys have no owners in Redis. B is still at work, and now anybody can walk in.
      ko: '{{1|reply}}개를 지웠는데, 그것은 B의 락이었습니다. Redis의 키에는 주인이 없습니다. B가 아직 일하는 중인데 이제 누구나 들어올 수 있습니다.'
  - text:
      en: This is what the name in the value is for. `DELEX … IFEQ` deletes a key only if it holds the value that you give. We hand B its lock back, and let A try again.
      ko: 값에 이름을 적어 둔 까닭이 여기에 있습니다. `DELEX … IFEQ`는 키의 값이 주어진 값과 같을 때만 지웁니다. B에게 락을 돌려주고 A가 다시 지워 보게 합니다.
    run: |
      @client B
      SET lock:report B NX EX 30
      @client A
      DELEX lock:report IFEQ A
    after:
      en: This time {{0|reply}} keys are removed, and `{{B|GET lock:report}}` keeps the lock. A `GET` followed by a `DEL` would not do, since the lock could change hands between the two. In real use, the value is a random token that is new for each attempt.
      ko: 이번에는 지운 키가 {{0|reply}}개이고 락은 그대로 `{{B|GET lock:report}}`의 것입니다. `GET`으로 확인하고 `DEL`을 보내는 방법은 두 명령 사이에 주인이 바뀔 수 있어서 안전하지 않습니다. 실무에서는 시도할 때마다 새로 만든 무작위 토큰을 값으로 씁니다.
  - text:
      en: 'Older servers have no `DELEX`, and use a script. `EVAL` runs Lua inside the server, with no other command in between. `<<LUA` stands for the lines below it, up to `LUA`. The number says how many of the arguments are keys: they become `KEYS[1]`, `KEYS[2]`…, and the rest become `ARGV[1]`, `ARGV[2]`…. `redis.call` runs a command.'
      ko: '`DELEX`가 없는 예전 서버에서는 스크립트를 씁니다. `EVAL`은 서버 안에서 Lua를 실행하며, 그동안 다른 명령은 끼어들지 못합니다. `<<LUA`는 그 아래부터 `LUA`까지의 줄을 가리킵니다. 숫자는 뒤따르는 인자 중 키의 개수입니다. 키는 `KEYS[1]`, `KEYS[2]`…로, 나머지는 `ARGV[1]`, `ARGV[2]`…로 전달됩니다. 명령은 `redis.call`로 실행합니다.'
    run: |
      @client B
      EVAL <<LUA 1 lock:report B
      if redis.call('GET', KEYS[1]) == ARGV[1] then
        redis.call('DEL', KEYS[1])
        return 1
      end
      return 0
      LUA
      @client A
    after:
      en: The name matched, so the script released the lock and returned {{1|reply}}. A name such as `${token}` is not replaced inside a script’s body. Pass it on the `EVAL` line, and read it from `ARGV`.
      ko: 이름이 일치해서 스크립트가 락을 풀고 {{1|reply}}을 반환했습니다. `${token}` 같은 이름은 스크립트 본문 안에서는 값으로 바뀌지 않습니다. `EVAL` 줄에 인자로 적고 `ARGV`에서 읽으세요.
exercises:
  - id: take
    title:
      en: Take what is free
      ko: 비어 있는 락 잡기
    task:
      en: Somebody else holds one of `lock:1` and `lock:2`, and you don’t know which. Try to take each for 30 seconds, with your client’s name, `${me}`, as its value. The held lock must not change. Two clients will run your answer at once, and a crash at any point must not leave a lock with no TTL.
      ko: '`lock:1`과 `lock:2` 중 하나는 다른 누군가가 쥐고 있는데, 어느 쪽인지는 모릅니다. 내 클라이언트의 이름인 `${me}`를 값으로 삼아 두 락을 각각 30초 동안 잡아 보세요. 남이 쥔 락은 바뀌면 안 됩니다. 클라이언트 둘이 답을 동시에 실행하며, 어느 순간에 죽더라도 TTL 없는 락이 남으면 안 됩니다.'
    setup: '@repeat 1..1 SET lock:${rand(1,2)} worker-${rand(100,999)} EX ${rand(5,25)}'
    checks:
      - keys: '*'
      - ttl: '*'
      - race: |
          for _, key in ipairs{'lock:1', 'lock:2'} do
            if redis.call('TTL', key) == -1 then return 'TTL ' .. key .. ' = -1' end
          end
          return true
        crash: true
    hints:
      - en: There is no need to look first. Send one command for each lock, and let Redis refuse one of them.
        ko: 먼저 확인할 필요가 없습니다. 락마다 명령을 하나씩 보내면 하나는 Redis가 거절합니다.
      - en: Put both `NX` and `EX` in the same `SET`.
        ko: '`SET` 하나에 `NX`와 `EX`를 함께 붙이세요.'
    solution: |
      SET lock:1 ${me} NX EX 30
      SET lock:2 ${me} NX EX 30
    right:
      - |
        EVAL <<LUA 2 lock:1 lock:2 ${me}
        for _, key in ipairs(KEYS) do
          if redis.call('SETNX', key, ARGV[1]) == 1 then redis.call('EXPIRE', key, 30) end
        end
        LUA
    wrong:
      - |
        SET lock:1 ${me} EX 30
        SET lock:2 ${me} EX 30
      - |
        SET lock:1 ${me} NX
        EXPIRE lock:1 30 NX
        SET lock:2 ${me} NX
        EXPIRE lock:2 30 NX
  - id: release
    title:
      en: Release only your own
      ko: 내 락만 풀기
    task:
      en: You took `lock:1` and `lock:2` with the value `${token}`. Since then, one or both have expired and gone to another worker. Release whichever is still yours, and leave the rest. Send at most two commands.
      ko: '`${token}` 값으로 `lock:1`과 `lock:2`를 잡았는데, 그사이 하나 또는 둘 다 만료되어 다른 워커에게 넘어갔습니다. 아직 내 것인 락만 풀고 나머지는 그대로 두세요. 명령은 두 개까지 보낼 수 있습니다.'
    # After six draws, the three practice seeds lose one lock, the other, and both.
    setup: |
      @repeat 1..6 SET pick worker-${rand(500,999)}
      @repeat 1..2 SET lock:${rand(1,2)} worker-${rand(100,499)} EX 30
      @let token = GETDEL pick
      @repeat 1..2 SET lock:${i} ${token} NX EX 10
    checks:
      - keys: '*'
      - ttl: '*'
      - budget:
          commands: 2
    hints:
      - en: Which lock you lost differs at each check, so treat both alike.
        ko: 어느 락을 잃었는지는 채점할 때마다 다르므로 둘을 똑같이 다루세요.
      - en: Step 4 has a command that compares and deletes in one go.
        ko: 4단계에 비교와 삭제를 한 번에 하는 명령이 나옵니다.
    solution: |
      DELEX lock:1 IFEQ ${token}
      DELEX lock:2 IFEQ ${token}
    right:
      - |
        EVAL <<LUA 2 lock:1 lock:2 ${token}
        if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
        if redis.call('GET', KEYS[2]) == ARGV[1] then redis.call('DEL', KEYS[2]) end
        LUA
    wrong:
      - DEL lock:1 lock:2
      - DEL lock:1
      - DEL lock:2
      - |
        @program A <<LUA
        redis.call('DEL', redis.call('GET', 'lock:1') == token and 'lock:1' or 'lock:2')
        LUA
      - DELEX lock:1 IFEQ ${token}
      - DELEX lock:2 IFEQ ${token}
  - id: publish
    title:
      en: Write only while you hold the lock
      ko: 락을 쥐고 있을 때만 쓰기
    task:
      en: Your report is ready, but you may have lost the lock. If `lock:report` still holds `${token}`, set `report` to `${text}`, delete the lock, and reply 1. Otherwise change nothing, and reply 0. Do it all in one command.
      ko: 보고서를 다 만들었지만 그사이 락을 잃었을 수도 있습니다. `lock:report`의 값이 아직 `${token}`이면 `report`에 `${text}`를 저장하고 락을 지운 뒤 1을 반환하세요. 그렇지 않으면 아무것도 바꾸지 말고 0을 반환하세요. 모두 명령 하나로 해야 합니다.
    setup: |
      @repeat 1..1 SET lock:report worker-${rand(1,2)} EX 30
      @set token worker-1
      SET report old
      @repeat 1..1 SET pick sales=${rand(100,999)}
      @let text = GETDEL pick
    checks:
      - keys: '*'
      - reply: exact
      - budget:
          commands: 1
    hints:
      - en: No single built-in command tests one key and writes another, but a script is one command. Start from that of step 5.
        ko: 한 키를 확인하고 다른 키에 쓰는 기본 명령은 없지만, 스크립트는 명령 하나로 칩니다. 5단계의 스크립트에서 출발하세요.
      - en: Begin with `EVAL <<LUA 2 lock:report report ${token} ${text}`.
        ko: 첫 줄은 `EVAL <<LUA 2 lock:report report ${token} ${text}`입니다.
      - en: Inside the `if`, add `redis.call('SET', KEYS[2], ARGV[2])`.
        ko: "`if` 안에 `redis.call('SET', KEYS[2], ARGV[2])`를 넣으세요."
    solution: |
      EVAL <<LUA 2 lock:report report ${token} ${text}
      if redis.call('GET', KEYS[1]) == ARGV[1] then
        redis.call('SET', KEYS[2], ARGV[2])
        redis.call('DEL', KEYS[1])
        return 1
      end
      return 0
      LUA
    right:
      - |
        EVAL <<LUA 2 lock:report report ${token} ${text}
        local released = redis.call('DELEX', KEYS[1], 'IFEQ', ARGV[1])
        if released == 1 then redis.call('SET', KEYS[2], ARGV[2]) end
        return released
        LUA
    wrong:
      - |
        SET report ${text}
        DELEX lock:report IFEQ ${token}
      - DELEX lock:report IFEQ ${token}
      - |
        EVAL <<LUA 2 lock:report report ${text}
        redis.call('SET', KEYS[2], ARGV[1])
        return redis.call('DEL', KEYS[1])
        LUA
