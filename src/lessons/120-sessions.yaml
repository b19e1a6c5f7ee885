keyglass: 1
id: sessions
title:
  en: Sessions and caches
  ko: 세션과 캐시
text:
  en: A login should not last for ever, and neither should a cached price. Give a key a time to live (TTL), and Redis removes it for you. Here the clock stands still until a `@wait` line moves it, so half an hour takes no time at all.
  ko: 로그인도, 캐시해 둔 가격도 영원히 남아 있으면 곤란합니다. 키에 수명(TTL)을 주면 Redis가 때맞춰 지워 줍니다. 이곳의 시계는 `@wait` 줄로 움직일 때만 흐르므로 30분도 순식간에 보낼 수 있습니다.
steps:
  - text:
      en: '`EX` gives a key its life in seconds, and `TTL` asks how much is left. Watch the time beside the key in the list of keys.'
      ko: '`EX`는 키의 수명을 초 단위로 정하고, `TTL`은 남은 시간을 알려 줍니다. 키 목록에서 키 옆에 붙은 시간을 지켜보세요.'
    run: |
      SET session:a1 user=42 EX 1800
      @wait 10m
      TTL session:a1
    after:
      en: Ten minutes on, {{1200|reply}} seconds are left. Redis counts nothing down. It keeps a deadline, and compares it with the clock.
      ko: 10분이 지나 {{1200|reply}}초가 남았습니다. Redis는 초읽기를 하지 않습니다. 만료 시각을 적어 두고 시계와 비교할 뿐입니다.
  - text:
      en: The user picks a dark theme, so we save the session again. What is its TTL now?
      ko: 사용자가 어두운 테마를 골라서 세션을 다시 저장합니다. 이제 TTL은 얼마일까요?
    run: |
      SET session:a1 user=42,theme=dark
      TTL session:a1
    predict:
      - 1200
      - 1800
      - -1
    after:
      en: '`{{-1|reply}}` means "never expires". A plain `SET` replaces the whole key, deadline and all, and so this login would last for ever.'
      ko: '`{{-1|reply}}`은 "만료되지 않음"이라는 뜻입니다. 옵션 없는 `SET`은 만료 시각까지 키를 통째로 갈아 치우므로, 이 로그인은 영원히 남게 됩니다.'
  - text:
      en: '`EXPIRE` gives a TTL to a key that is already there, and `PERSIST` takes one off. `KEEPTTL` tells `SET` to change the value and leave the deadline alone.'
      ko: '`EXPIRE`는 이미 있는 키에 TTL을 주고, `PERSIST`는 TTL을 없앱니다. `SET`에 `KEEPTTL`을 붙이면 만료 시각은 그대로 두고 값만 바꿉니다.'
    run: |
      EXPIRE session:a1 1800
      @wait 5m
      SET session:a1 user=42,theme=light KEEPTTL
      TTL session:a1
    after:
      en: The value is new, and {{1500|reply}} seconds are still left.
      ko: 값은 바뀌었지만 수명은 {{1500|reply}}초가 그대로 남아 있습니다.
  - text:
      en: The user comes back twenty minutes later, and we read the session. Does using a key keep it alive?
      ko: 20분 뒤에 사용자가 돌아와서 세션을 읽습니다. 키를 사용하면 수명도 늘어날까요?
    run: |
      @wait 20m
      GET session:a1
      TTL session:a1
    predict:
      - 300
      - 1500
      - 1800
    after:
      en: It does not, and only {{300|reply}} seconds are left. This user is about to be logged out in the middle of a visit.
      ko: 늘어나지 않습니다. {{300|reply}}초밖에 남지 않아서, 이 사용자는 한창 쓰는 도중에 로그아웃될 것입니다.
  - text:
      en: '`GETEX` reads a value and sets a new TTL in one command. Use it on every request, and a session ends only when its user has gone quiet.'
      ko: '`GETEX`는 명령 하나로 값을 읽고 TTL도 새로 정합니다. 요청마다 이 명령을 쓰면 사용자가 한동안 조용할 때만 세션이 끝납니다.'
    run: GETEX session:a1 EX 1800
    after:
      en: The TTL is back at {{1800|TTL session:a1}}. This is called a sliding expiry.
      ko: TTL이 다시 {{1800|TTL session:a1}}초가 되었습니다. 이런 방식을 슬라이딩 만료라고 합니다.
  - text:
      en: A cache holds copies of slow answers, and its TTL says how stale they may get. `@repeat` sends a command once for each `${i}`, and `${rand(50,70)}` draws a number. Afterwards, drag the timeline back over the two waits, and watch the keys come and go.
      ko: 캐시는 오래 걸리는 조회 결과의 사본이고, TTL은 그 사본이 얼마나 낡아도 되는지를 정합니다. `@repeat`는 `${i}`를 바꿔 가며 명령을 반복하고, `${rand(50,70)}`은 난수를 뽑습니다. 실행한 뒤에는 타임라인을 끌어 두 `@wait` 사이를 오가며 키가 사라지는 모습을 살펴보세요.
    run: |
      @repeat 1..20 SET cache:price:${i} ${rand(1000,9000)} EX ${rand(50,70)}
      @show session:a1 keyspace
      @wait 60s
      @wait 11s
      TTL cache:price:1
    after:
      en: '`{{-2|reply}}` means "no such key". The application now gets `{{(nil)|GET cache:price:1}}`, asks its database, and stores a fresh copy. Because the TTLs were spread out, the database is not asked for every price in the same second.'
      ko: '`{{-2|reply}}`는 "그런 키가 없음"이라는 뜻입니다. 애플리케이션은 이제 `{{(nil)|GET cache:price:1}}` 응답을 받고, 데이터베이스에서 값을 읽어 새 사본을 저장합니다. TTL을 조금씩 다르게 준 덕분에 모든 조회가 한순간에 데이터베이스로 몰리지 않습니다.'
exercises:
  - id: log-in
    title:
      en: Log a user in
      ko: 로그인 처리하기
    task:
      en: Store `${user}` under the key `session:${token}`, to expire in 15 minutes. Write both names just so, as their values differ at each check.
      ko: '`session:${token}` 키에 `${user}` 값을 저장하고 15분 뒤에 만료되게 하세요. 두 이름의 값은 채점할 때마다 달라지므로 답에도 그대로 적습니다.'
    setup: |
      @repeat 1..2 SET pick:${i} ${rand(1000,9999)}
      @let token = GETDEL pick:1
      @let user = GETDEL pick:2
    checks:
      - keys: '*'
      - ttl: '*'
    hints:
      - en: '`SET` has an option that gives the key a TTL.'
        ko: '`SET`에는 키에 TTL을 주는 옵션이 있습니다.'
      - en: '`EX` counts in seconds, so multiply the minutes by 60.'
        ko: '`EX`의 단위는 초이므로 분에 60을 곱합니다.'
    solution: SET session:${token} ${user} EX 900
    right:
      - |
        SET session:${token} ${user}
        PEXPIRE session:${token} 900000
    wrong:
      - SET session:${token} ${user} EX 15
      - |
        EXPIRE session:${token} 900
        SET session:${token} ${user}
  - id: correct-a-price
    title:
      en: Correct a cached price
      ko: 캐시된 가격 고치기
    task:
      en: '`cache:price:7` holds a wrong price. Change it to `${price}`. The key must still expire when it was going to.'
      ko: '`cache:price:7`에 잘못된 가격이 들어 있습니다. 값을 `${price}`로 바꾸되, 키는 원래 예정된 시각에 만료되어야 합니다.'
    setup: |
      @repeat 1..1 SET cache:price:7 ${rand(1000,4999)} EX ${rand(100,500)}
      @repeat 1..1 SET pick ${rand(5000,9999)}
      @let price = GETDEL pick
    checks:
      - keys: '*'
      - ttl: '*'
    hints:
      - en: A plain `SET` throws the deadline away.
        ko: 옵션 없는 `SET`은 만료 시각을 없애 버립니다.
      - en: You need not know the TTL. One option of `SET` keeps it, and step 3 used it.
        ko: TTL이 얼마인지 몰라도 됩니다. 3단계에서 쓴 `SET`의 옵션이 TTL을 지켜 줍니다.
    solution: SET cache:price:7 ${price} KEEPTTL
    right:
      - |
        @let left = TTL cache:price:7
        SETEX cache:price:7 ${left} ${price}
    wrong:
      - SET cache:price:7 ${price}
      - SET cache:price:7 ${price} EX 300
  - id: stay-logged-in
    title:
      en: Keep an active user logged in
      ko: 활동 중인 사용자의 로그인 유지하기
    task:
      en: A request arrives for `session:${token}`, which is about to expire. In one round trip, read its value and make it expire 20 minutes from now. The value must be your last reply, and the other sessions must not change.
      ko: 곧 만료될 `session:${token}` 세션으로 요청이 들어왔습니다. 왕복 한 번으로 값을 읽고, 지금부터 20분 뒤에 만료되게 하세요. 마지막 응답은 그 값이어야 하고, 다른 세션은 바뀌면 안 됩니다.
    setup: |
      @repeat 1..9 SET session:${i} user=${rand(100,999)} EX ${rand(10,90)}
      @repeat 1..1 SET pick ${rand(1,9)}
      @let token = GETDEL pick
    checks:
      - reply: exact
      - keys: '*'
      - probe: |
          @wait 19m
          EXISTS session:${token}
        about:
          en: Whether the session exists 19 minutes later
          ko: 19분 뒤에 세션이 있는지
      - probe: |
          @wait 21m
          EXISTS session:${token}
        about:
          en: Whether the session exists 21 minutes later
          ko: 21분 뒤에 세션이 있는지
      - ttl: '*'
      - budget:
          roundTrips: 1
    hints:
      - en: '`GET` leaves the deadline where it is, and a separate `EXPIRE` is a second trip.'
        ko: '`GET`은 만료 시각을 바꾸지 않고, `EXPIRE`를 따로 보내면 왕복이 두 번이 됩니다.'
      - en: '`GETEX` takes `EX` just as `SET` does.'
        ko: '`GETEX`도 `SET`처럼 `EX` 옵션을 받습니다.'
    solution: GETEX session:${token} EX 1200
    right:
      - |
        @pipeline
        EXPIRE session:${token} 1200
        GET session:${token}
        @end
    wrong:
      - GET session:${token}
      - GETEX session:${token} PERSIST
      - |
        EXPIRE session:${token} 1200
        GET session:${token}
