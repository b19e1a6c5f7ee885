keyglass: 1
id: exact-match
title:
  en: Finding by an exact value
  ko: 정확한 값으로 찾기
text:
  en: Users are stored by ID, but they sign in by email address. When a value belongs to just one record, its index can be a hash that leads from the value to the ID. The same hash can keep the value unique.
  ko: 사용자는 ID로 저장하지만 로그인은 이메일 주소로 합니다. 값 하나가 레코드 하나에만 속한다면, 값에서 ID로 가는 해시가 곧 인덱스입니다. 이 해시로 중복도 막을 수 있습니다.
steps:
  - text:
      en: 'In the index, the address is the field and the ID is the value. A look-up has two hops: first the index, then the record.'
      ko: 인덱스에서는 주소가 필드이고 ID가 값입니다. 조회는 인덱스에서 레코드로, 두 번에 걸쳐 합니다.
    run: |
      HSET user:1 name Mina email mina@example.com
      HSET users:by_email mina@example.com 1
      @let id = HGET users:by_email mina@example.com
      HGET user:${id} name
    after:
      en: We found `{{Mina|reply}}` without looking at any other user’s record.
      ko: 다른 사용자의 레코드는 하나도 보지 않고 `{{Mina|reply}}`를 찾았습니다.
  - text:
      en: Her phone writes the first letter as a capital. What does the index answer?
      ko: 휴대폰이 첫 글자를 대문자로 바꿔 버렸습니다. 인덱스는 뭐라고 답할까요?
    run: |
      HGET users:by_email Mina@example.com
    predict:
      - '1'
      - (nil)
      - ERR
    after:
      en: It answers `{{(nil)|reply}}`. Exact means byte for byte. Choose one form, such as lower case, and use it both when you write and when you search.
      ko: '`{{(nil)|reply}}`입니다. 정확히 일치한다는 것은 바이트까지 같다는 뜻입니다. 소문자처럼 형태를 하나 정해 쓸 때와 찾을 때 똑같이 적용하세요.'
  - text:
      en: Someone else signs up with her address. `HSET` would hand it over to them. `HSETNX` writes only if the field is not there yet.
      ko: 다른 사람이 같은 주소로 가입하려 합니다. `HSET`이라면 주소를 그 사람에게 넘겨 버립니다. `HSETNX`는 필드가 아직 없을 때만 씁니다.
    run: |
      HSETNX users:by_email mina@example.com 2
    after:
      en: The reply {{0|reply}} says “taken”, and the address still leads to user {{1|HGET users:by_email mina@example.com}}. Testing and writing are one command, so nobody can slip in between.
      ko: 응답 {{0|reply}}은 “이미 있음”이라는 뜻이고, 주소는 여전히 {{1|HGET users:by_email mina@example.com}}번 사용자를 가리킵니다. 확인과 쓰기가 명령 하나여서 그 사이에 아무도 끼어들 수 없습니다.
  - text:
      en: Mina changes her address, and we write the new one in both places. Where does the old one lead?
      ko: Mina가 주소를 바꿔서 새 주소를 양쪽에 모두 적습니다. 옛 주소로 찾으면 어떻게 될까요?
    run: |
      HSET user:1 email m@example.org
      HSET users:by_email m@example.org 1
      HGET users:by_email mina@example.com
    predict:
      - (nil)
      - '1'
      - m@example.org
    after:
      en: 'Still to user {{1|reply}}: the picture shows {{2|HLEN users:by_email}} fields for one person. Read the old value before you overwrite it, and `HDEL` it from the index.'
      ko: 여전히 {{1|reply}}번 사용자가 나옵니다. 그림을 보면 한 사람의 필드가 {{2|HLEN users:by_email}}개입니다. 덮어쓰기 전에 옛 값을 읽어 두었다가 인덱스에서 `HDEL`로 지워야 합니다.
exercises:
  - id: look-up
    title:
      en: Who is signing in?
      ko: 누가 로그인하나요?
    task:
      en: The hash `users:by_email` leads from addresses to IDs, and each `user:ID` has a field `name`. Read the name of the user whose address is `${email}`, in at most two commands.
      ko: '`users:by_email` 해시는 필드가 주소, 값이 ID이고, `user:ID`마다 `name` 필드가 있습니다. 주소가 `${email}`인 사용자의 이름을 명령 두 개 이내로 읽으세요.'
    setup: |
      @repeat 11..30 HSET user:${i} name guest-${rand(100,999)} email u${i}@example.com
      @repeat 11..30 HSET users:by_email u${i}@example.com ${i}
      @repeat 1..1 SET pick u${rand(11,30)}@example.com
      @let email = GETDEL pick
    checks:
      - reply: exact
      - budget:
          commands: 2
    hints:
      - en: The first command finds the ID, and the second uses it.
        ko: 첫 명령으로 ID를 찾고 둘째 명령에서 그 ID를 씁니다.
      - en: Begin with `@let id = HGET users:by_email ${email}`.
        ko: '`@let id = HGET users:by_email ${email}`로 시작하세요.'
    solution: |
      @let id = HGET users:by_email ${email}
      HGET user:${id} name
    right:
      - EVAL "return redis.call('HGET', 'user:' .. redis.call('HGET', KEYS[1], ARGV[1]), 'name')" 1 users:by_email ${email}
    wrong:
      - HGET users:by_email ${email}
  - id: change
    title:
      en: A change of address
      ko: 주소 바꾸기
    task:
      en: 'Change the field `email` of `user:${id}` to `new@example.org`, which nobody has yet. Keep `users:by_email` right: the new address leads to the ID, and the old one is gone.'
      ko: '`user:${id}`의 `email` 필드를 아직 아무도 쓰지 않는 `new@example.org`로 바꾸세요. `users:by_email`도 맞춰야 합니다. 새 주소는 그 ID를 가리키고 옛 주소는 없어야 합니다.'
    setup: |
      EVAL <<LUA 0
      for id = 1, 5 do
        local email = 'u' .. id .. math.random(100, 999) .. '@example.com'
        redis.call('HSET', 'user:' .. id, 'email', email)
        redis.call('HSET', 'users:by_email', email, id)
      end
      LUA
      @repeat 1..1 SET pick ${rand(1,5)}
      @let id = GETDEL pick
    checks:
      - keys: '*'
    hints:
      - en: Only the record knows the old address, so read it first.
        ko: 옛 주소는 레코드만 알고 있으니 먼저 읽어 두세요.
      - en: 'After `@let old = …` come three writes: one `HDEL` and two `HSET`s.'
        ko: '`@let old = …` 다음에 `HDEL` 한 번과 `HSET` 두 번이 필요합니다.'
    solution: |
      @let old = HGET user:${id} email
      HDEL users:by_email ${old}
      HSET users:by_email new@example.org ${id}
      HSET user:${id} email new@example.org
    right:
      - |
        @program A <<LUA
        local index = redis.call('HGETALL', 'users:by_email')
        for n = 1, #index, 2 do
          if index[n + 1] == id then redis.call('HDEL', 'users:by_email', index[n]) end
        end
        redis.call('HSETNX', 'users:by_email', 'new@example.org', id)
        redis.call('HSET', 'user:' .. id, 'email', 'new@example.org')
        LUA
    wrong:
      - |
        HSET user:${id} email new@example.org
        HSET users:by_email new@example.org ${id}
  - id: sign-up
    title:
      en: Two people, one address
      ko: 두 사람, 주소 하나
    task:
      en: Write a sign-up for the address `kim@example.com`, with the ID `${me}` (`me` in a program). If the address is free, make `users:by_email` lead from it to the ID, and create `user:${me}` with the one field `email`. If not, write nothing. Two clients will run your answer at once, and exactly one must get an account.
      ko: 주소는 `kim@example.com`, ID는 `${me}`(프로그램에서는 `me`)인 가입 처리를 작성하세요. 아직 아무도 쓰지 않는 주소이면 `users:by_email`에서 그 주소가 ID를 가리키게 하고 `email` 필드 하나만 가진 `user:${me}` 해시를 만듭니다. 이미 쓰는 사람이 있으면 아무것도 저장하지 않습니다. 클라이언트 둘이 동시에 답을 실행하며, 정확히 한쪽만 계정을 얻어야 합니다.
    setup: |
      @repeat 1..3 HSET users:by_email u${i}${rand(100,999)}@example.com ${i}
    checks:
      - keys: '*'
      - race: |
          local owner = redis.call('HGET', 'users:by_email', 'kim@example.com')
          local accounts = redis.call('EXISTS', 'user:A', 'user:B')
          if accounts ~= 1 then return 'EXISTS user:A user:B = ' .. accounts .. ' ≠ 1' end
          return redis.call('EXISTS', 'user:' .. tostring(owner)) == 1 or 'kim@example.com → ' .. (owner or '(nil)') .. ', EXISTS user:' .. (owner or '') .. ' = 0'
    hints:
      - en: If you look first and write afterwards, both clients may see the address free.
        ko: 먼저 확인하고 나중에 쓰면 두 클라이언트 모두 아무도 쓰지 않는 주소라고 판단할 수 있습니다.
      - en: Claim the address with `HSETNX`, and let its reply decide.
        ko: '`HSETNX`로 주소를 선점하고 그 응답에 따라 결정하세요.'
      - en: "In a `@program A <<LUA`: `if redis.call('HSETNX', …) == 1 then … end`."
        ko: "`@program A <<LUA` 안에 `if redis.call('HSETNX', …) == 1 then … end`를 씁니다."
    solution: |
      @program A <<LUA
      if redis.call('HSETNX', 'users:by_email', 'kim@example.com', me) == 1 then
        redis.call('HSET', 'user:' .. me, 'email', 'kim@example.com')
      end
      LUA
    right:
      - |
        EVAL <<LUA 2 users:by_email user:${me} kim@example.com ${me}
        if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 then return 0 end
        redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
        return redis.call('HSET', KEYS[2], 'email', ARGV[1])
        LUA
    wrong:
      - |
        @program A <<LUA
        if not redis.call('HGET', 'users:by_email', 'kim@example.com') then
          redis.call('HSET', 'users:by_email', 'kim@example.com', me)
          redis.call('HSET', 'user:' .. me, 'email', 'kim@example.com')
        end
        LUA
      - |
        HSETNX users:by_email kim@example.com ${me}
        HSET user:${me} email kim@example.com
