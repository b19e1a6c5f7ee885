keyglass: 1
id: retention
title:
  en: Who came back? Bitmaps
  ko: 비트맵으로 보는 재방문
text:
  en: '"Did this user log in today?" has a one-bit answer. Give each day a string, and each user the bit whose position is their ID. Counting a day’s users, or those who came back, is then plain arithmetic on bits.'
  ko: '"이 사용자가 오늘 로그인했는가?"의 답은 비트 하나면 충분합니다. 날마다 문자열을 하나 두고, 사용자 ID와 같은 위치의 비트를 그 사용자에게 줍니다. 그러면 하루 접속자 수도, 다시 찾아온 사용자 수도 비트 연산으로 구할 수 있습니다.'
steps:
  - text:
      en: '`SETBIT` takes a key, an offset and a bit. Five users log in on Monday. Find each of them in the picture.'
      ko: '`SETBIT`은 키, 오프셋, 비트 값을 받습니다. 월요일에 다섯 명이 로그인합니다. 그림에서 한 명씩 찾아보세요.'
    run: |
      SETBIT login:mon 1 1
      SETBIT login:mon 3 1
      SETBIT login:mon 4 1
      SETBIT login:mon 7 1
      SETBIT login:mon 8 1
      GETBIT login:mon 4
      BITCOUNT login:mon
    after:
      en: '`GETBIT` asks about one user, and `BITCOUNT` counts all {{5|reply}}. A bitmap is no type of its own: this is a `{{string|TYPE login:mon}}` of {{2|STRLEN login:mon}} bytes.'
      ko: '`GETBIT`은 한 사용자의 비트를 읽고, `BITCOUNT`는 {{5|reply}}명 전체를 셉니다. 비트맵은 별도의 자료형이 아닙니다. 이 값은 {{2|STRLEN login:mon}}바이트짜리 `{{string|TYPE login:mon}}`입니다.'
  - text:
      en: Users 3, 4, 8 and 9 log in on Tuesday. `BITOP AND` lays the days over each other, and stores the result under the first key that you name. What does it reply?
      ko: 화요일에는 3, 4, 8, 9번 사용자가 로그인합니다. `BITOP AND`는 두 날을 겹쳐서 그 결과를 맨 앞에 적은 키에 저장합니다. 응답은 무엇일까요?
    run: |
      SETBIT login:tue 3 1
      SETBIT login:tue 4 1
      SETBIT login:tue 8 1
      SETBIT login:tue 9 1
      BITOP AND both login:mon login:tue
    predict:
      - 2
      - 3
      - 6
    after:
      en: It replies {{2|reply}}, which is the result’s length in bytes, and no count of users. For that you need `BITCOUNT both`, which gives {{3|BITCOUNT both}}.
      ko: 응답 {{2|reply}}는 사용자 수가 아니라 결과의 바이트 길이입니다. 사용자 수는 `BITCOUNT both`로 세어야 하며, {{3|BITCOUNT both}}명입니다.
  - text:
      en: '`OR` keeps those who came on any of the days. `DIFF` keeps those of the first day who came on none of the others. Read the picture column by column.'
      ko: '`OR`은 하루라도 온 사용자를 남깁니다. `DIFF`는 첫날에 왔지만 나머지 날에는 한 번도 오지 않은 사용자를 남깁니다. 그림을 세로로 한 열씩 읽어 보세요.'
    run: |
      BITOP OR either login:mon login:tue
      BITOP DIFF gone login:mon login:tue
    after:
      en: '{{6|BITCOUNT either}} users came at least once, and {{2|BITCOUNT gone}} did not come back. Where one bitmap is shorter, its missing bits count as zeros.'
      ko: 한 번이라도 온 사용자는 {{6|BITCOUNT either}}명, 다시 오지 않은 사용자는 {{2|BITCOUNT gone}}명입니다. 한쪽 비트맵이 더 짧으면 모자란 비트는 0으로 칩니다.
  - text:
      en: 'It is often said that a million IDs in a set take a few megabytes. Try just a tenth of that: users 0 to 99,999 in a set, and then in a bitmap. (To save sending every bit, we make a bitmap of zeros and flip it with `NOT`.)'
      ko: ID 백만 개를 집합에 넣으면 몇 메가바이트쯤 든다고들 합니다. 그 10분의 1만 해 봅시다. 0번부터 99,999번까지를 집합에 넣고, 비트맵에도 넣습니다. (비트를 하나씩 보내는 대신 0으로 채운 비트맵을 `NOT`으로 뒤집습니다.)
    run: |
      @repeat 0..99999 SADD crowd:set ${i}
      SETBIT crowd:zeros 99999 0
      BITOP NOT crowd:bits crowd:zeros
    after:
      en: The set of {{100,000|SCARD crowd:set}} takes about {{4,656,522|MEMORY USAGE crowd:set}} bytes, so it is at megabytes already. The bitmap of the same {{100,000|BITCOUNT crowd:bits}} users takes {{14,368|MEMORY USAGE crowd:bits}}.
      ko: '{{100,000|SCARD crowd:set}}명을 담은 집합은 약 {{4,656,522|MEMORY USAGE crowd:set}}바이트로, 벌써 메가바이트 단위입니다. 같은 {{100,000|BITCOUNT crowd:bits}}명을 담은 비트맵은 {{14,368|MEMORY USAGE crowd:bits}}바이트입니다.'
  - text:
      en: Is a bitmap always smaller, then? On a quiet day, only user 999,999 logs in. How many bytes long is the string?
      ko: 그렇다면 비트맵이 언제나 더 작을까요? 한산한 날에 999,999번 사용자 한 명만 로그인했습니다. 문자열의 길이는 몇 바이트일까요?
    run: |
      SADD quiet:set 999999
      SETBIT quiet:bits 999999 1
      STRLEN quiet:bits
    predict:
      - 1
      - 8
      - 125000
      - 1000000
    after:
      en: It is {{125,000|reply}} bytes, just as if all the million had come. With its overhead that is {{131,104|MEMORY USAGE quiet:bits}} bytes, against {{44|MEMORY USAGE quiet:set}} for the set. A bitmap pays for its highest ID, and a set for each member.
      ko: '{{125,000|reply}}바이트로, 백만 명이 모두 온 날과 같습니다. 부가 비용까지 치면 {{131,104|MEMORY USAGE quiet:bits}}바이트인데, 집합은 {{44|MEMORY USAGE quiet:set}}바이트입니다. 비트맵의 크기는 가장 큰 ID가, 집합의 크기는 멤버 수가 정합니다.'
exercises:
  - id: choose
    title:
      en: Bitmap or set?
      ko: 비트맵일까, 집합일까
    task:
      en: Two users with IDs in the millions, `${first}` and `${second}`, have joined a trial. Record both under the key `trial`, as a bitmap or as a set of IDs, whichever adds no more than 200 bytes of memory.
      ko: ID가 백만 단위인 두 사용자 `${first}`, `${second}`가 체험단에 참여했습니다. 비트맵과 ID 집합 가운데 메모리가 200바이트 넘게 늘지 않는 쪽을 골라, `trial` 키에 두 사람을 기록하세요.
    setup: |
      @repeat 1..2 SET pick:${i} ${rand(1000000,3000000)}
      @let first = GETDEL pick:1
      @let second = GETDEL pick:2
    checks:
      - budget:
          memory: 200
      - keys: '*'
    hints:
      - en: How long must a bitmap be to reach an offset in the millions?
        ko: 수백만 번째 오프셋에 닿으려면 비트맵이 얼마나 길어야 할까요?
      - en: With few members and large IDs, the set wins. Use `SADD`.
        ko: 멤버가 적고 ID가 크면 집합이 유리합니다. `SADD`를 쓰세요.
    solution: SADD trial ${first} ${second}
    wrong:
      - |
        SETBIT trial ${first} 1
        SETBIT trial ${second} 1
  - id: three-days
    title:
      en: Three days running
      ko: 사흘 연속 접속
    task:
      en: '`login:mon`, `login:tue` and `login:wed` are bitmaps. The login of user `${id}` on Wednesday was missed, so record it first. Then make your last reply the number of users who came on all three days. You may store results under keys that don’t begin with `login:`.'
      ko: '`login:mon`, `login:tue`, `login:wed`는 비트맵입니다. `${id}`번 사용자의 수요일 로그인이 빠졌으니 먼저 기록하세요. 그다음 사흘 모두 접속한 사용자 수가 마지막 응답이 되게 하세요. 중간 결과는 `login:`으로 시작하지 않는 키에 저장해도 됩니다.'
    setup: |
      @repeat 1..200 SETBIT login:mon ${rand(0,199)} 1
      @repeat 1..200 SETBIT login:tue ${rand(0,199)} 1
      @repeat 1..200 SETBIT login:wed ${rand(0,199)} 1
      @repeat 1..1 SET pick ${rand(0,199)}
      @let id = GETDEL pick
      SETBIT login:mon ${id} 1
      SETBIT login:tue ${id} 1
      SETBIT login:wed ${id} 0
    checks:
      - keys: login:*
      - reply: exact
    hints:
      - en: '`BITOP AND` takes a key for its result, and then as many bitmaps as you like.'
        ko: '`BITOP AND`는 결과를 담을 키 다음에 비트맵을 몇 개든 받습니다.'
      - en: 'It takes three commands: `SETBIT`, `BITOP` and `BITCOUNT`.'
        ko: '`SETBIT`, `BITOP`, `BITCOUNT`의 세 명령이면 됩니다.'
    solution: |
      SETBIT login:wed ${id} 1
      BITOP AND loyal login:mon login:tue login:wed
      BITCOUNT loyal
    right:
      - |
        BITFIELD login:wed SET u1 ${id} 1
        BITOP AND two login:tue login:wed
        BITOP AND three two login:mon
        BITCOUNT three
    wrong:
      - |
        SETBIT login:wed ${id} 1
        BITOP AND loyal login:mon login:tue login:wed
      - |
        BITOP AND loyal login:mon login:tue login:wed
        SETBIT login:wed ${id} 1
        BITCOUNT loyal
  - id: lapsed
    title:
      en: Regulars who stayed away
      ko: 발길을 끊은 단골
    task:
      en: Make your last reply the number of users who are in both `login:mon` and `login:tue`, but not in `login:wed`. Don’t change those bitmaps. You may store results under keys that don’t begin with `login:`.
      ko: '`login:mon`과 `login:tue`에는 모두 있지만 `login:wed`에는 없는 사용자 수가 마지막 응답이 되게 하세요. 세 비트맵은 바꾸면 안 됩니다. 중간 결과는 `login:`으로 시작하지 않는 키에 저장해도 됩니다.'
    setup: |
      @repeat 1..200 SETBIT login:mon ${rand(0,199)} 1
      @repeat 1..200 SETBIT login:tue ${rand(0,199)} 1
      @repeat 1..60 SETBIT login:wed ${rand(0,119)} 1
    checks:
      - keys: login:*
      - reply: exact
    hints:
      - en: Find the regulars first, and then take Wednesday’s users away from them.
        ko: 먼저 단골을 구한 다음 거기서 수요일 접속자를 빼세요.
      - en: '`NOT` is a trap: it flips only the bytes that exist, and Wednesday’s bitmap is shorter. Use `AND`, then `DIFF`, and then count.'
        ko: '`NOT`은 함정입니다. 있는 바이트만 뒤집는데 수요일 비트맵이 더 짧기 때문입니다. `AND`, `DIFF` 순으로 연산한 뒤에 세어 보세요.'
    solution: |
      BITOP AND regulars login:mon login:tue
      BITOP DIFF lapsed regulars login:wed
      BITCOUNT lapsed
    right:
      - |
        BITOP AND two login:mon login:tue
        BITOP AND three two login:wed
        BITOP XOR lapsed two three
        BITCOUNT lapsed
    wrong:
      - |
        BITOP NOT away login:wed
        BITOP AND lapsed login:mon login:tue away
        BITCOUNT lapsed
      - |
        BITOP DIFF lapsed login:mon login:tue login:wed
        BITCOUNT lapsed
