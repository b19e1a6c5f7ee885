keyglass: 1
id: sets
title:
  en: Sets
  ko: 집합
text:
  en: Who liked this post? Which friends do we share? A set holds each member once, promises no order, and can be combined with other sets inside the server. How much memory it takes depends on what the members look like.
  ko: 이 글에 좋아요를 누른 사람은 누구일까요? 함께 아는 친구는요? 집합은 멤버를 한 번씩만 담고, 순서는 보장하지 않으며, 서버 안에서 다른 집합과 연산할 수 있습니다. 메모리를 얼마나 쓰는지는 멤버의 생김새에 달려 있습니다.
steps:
  - text:
      en: '`SADD` adds members. Three users like a post, and then two clicks arrive, one of them from a user who has clicked before. What does the second `SADD` reply?'
      ko: '`SADD`는 멤버를 넣습니다. 세 사용자가 좋아요를 누른 뒤 클릭 두 개가 더 들어오는데, 하나는 이미 누른 사용자의 것입니다. 두 번째 `SADD`의 응답은 무엇일까요?'
    run: |
      SADD likes:1 42 7 300
      SADD likes:1 7 19
    predict:
      - 1
      - 2
      - 4
    after:
      en: 'It counts only the new members: {{1|reply}}. `SCARD` gives the size, {{4|SCARD likes:1}}, and `SMEMBERS` lists them. As all are integers, Redis keeps them in an `{{intset|OBJECT ENCODING likes:1}}`, a sorted array.'
      ko: 새로 들어간 멤버만 세므로 {{1|reply}}입니다. `SCARD`로 본 크기는 {{4|SCARD likes:1}}이고, 멤버 목록은 `SMEMBERS`로 읽습니다. 모두 정수여서 Redis는 정렬된 배열인 `{{intset|OBJECT ENCODING likes:1}}`에 담습니다.
  - text:
      en: Every slot of an intset has the same width. Add an ID that is too large for two bytes, and then ask with `SISMEMBER` whether user 300 is there.
      ko: 인트셋은 모든 칸의 폭이 같습니다. 두 바이트에 들어가지 않는 ID를 넣은 다음, `SISMEMBER`로 300번 사용자가 있는지 물어봅니다.
    run: |
      SADD likes:1 70000
      SISMEMBER likes:1 300
    after:
      en: All {{5|SCARD likes:1}} slots were widened for the sake of one. Equal widths let Redis halve its way to the answer, {{1|reply}} for yes. The numbers in the picture show where it looked.
      ko: 값 하나 때문에 {{5|SCARD likes:1}}칸이 모두 넓어졌습니다. 폭이 같은 덕분에 이진 탐색으로 답을 찾습니다. 응답 {{1|reply}}은 있다는 뜻이고, 그림의 번호는 들여다본 순서입니다.
  - text:
      en: One server pads its IDs with zeros, and sends user 7 as `007`. How many members has the set then?
      ko: 어떤 서버가 ID 앞을 0으로 채워서 7번 사용자를 `007`로 보냅니다. 집합의 멤버는 몇 개가 될까요?
    run: |
      SADD likes:1 007
      SCARD likes:1
    predict:
      - 5
      - 6
    after:
      en: It has {{6|reply}}. Members are compared as bytes, and `007` is text that is not `7`. An intset can’t hold it, so the set has become a `{{listpack|OBJECT ENCODING likes:1}}`. `SREM` would remove the member, but the encoding would stay.
      ko: '{{6|reply}}개입니다. 멤버는 바이트로 비교하므로 `007`은 `7`과 다른 문자열입니다. 인트셋에는 담을 수 없어서 집합이 `{{listpack|OBJECT ENCODING likes:1}}`으로 바뀌었습니다. `SREM`으로 이 멤버를 지워도 인코딩은 그대로입니다.'
  - text:
      en: By default an intset holds up to {{512|EVAL "local n = 0 repeat n = n + 1 redis.call('SADD', 'trial', n) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'intset' return n - 1" 0}} members, and a listpack up to {{128|EVAL "local n = 0 repeat n = n + 1 redis.call('SADD', 'trial', 'user:' .. n) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}}. Here are the same 500 users, first as bare numbers and then with a prefix.
      ko: 기본 설정에서 인트셋은 멤버를 {{512|EVAL "local n = 0 repeat n = n + 1 redis.call('SADD', 'trial', n) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'intset' return n - 1" 0}}개까지, 리스트팩은 {{128|EVAL "local n = 0 repeat n = n + 1 redis.call('SADD', 'trial', 'user:' .. n) until redis.call('OBJECT', 'ENCODING', 'trial') ~= 'listpack' return n - 1" 0}}개까지 담습니다. 같은 사용자 500명을 한 번은 숫자로만, 한 번은 접두사를 붙여 넣어 봅니다.
    run: |
      @repeat 1..500 SADD bare ${i}
      @repeat 1..500 SADD named user:${i}
    after:
      en: The `{{intset|OBJECT ENCODING bare}}` takes {{1,032|MEMORY USAGE bare}} bytes, and the `{{hashtable|OBJECT ENCODING named}}` about {{21,068|MEMORY USAGE named}}. Put the word "user" in the key’s name, and keep the members bare.
      ko: '`{{intset|OBJECT ENCODING bare}}`은 {{1,032|MEMORY USAGE bare}}바이트, `{{hashtable|OBJECT ENCODING named}}`은 약 {{21,068|MEMORY USAGE named}}바이트입니다. "user"라는 말은 키 이름에 넣고 멤버는 숫자만 두는 편이 좋습니다.'
  - text:
      en: '`SUNION` gives the members that are in any of the sets, `SDIFF` those of the first that are in no other, and `SINTER` those that are in all.'
      ko: '`SUNION`은 어느 한 집합에라도 있는 멤버를, `SDIFF`는 첫 집합에만 있는 멤버를, `SINTER`는 모든 집합에 있는 멤버를 돌려줍니다.'
    run: |
      SADD likes:2 7 42 900
      SUNION likes:1 likes:2
      SDIFF likes:2 likes:1
      SINTER bare likes:2
      @show likes:2 plan
    after:
      en: 'The users in both are {{7, 42|reply}}. Look at the plan: although we named the large set first, Redis began with the one of {{3|SCARD likes:2}} members, and looked each of them up in the other.'
      ko: 양쪽에 모두 있는 사용자는 {{7, 42|reply}}입니다. 실행 계획을 보세요. 큰 집합을 먼저 적었는데도 Redis는 멤버가 {{3|SCARD likes:2}}개인 집합에서 출발해 하나씩 다른 집합에서 찾아봤습니다.
  - text:
      en: Each of the three has a `STORE` form, whose first argument is a key for the result. That key is replaced, and may be one of the sources. Here we keep only the likes of known users.
      ko: 세 명령에는 모두 `STORE`가 붙은 형태가 있고, 첫 인자가 결과를 담을 키입니다. 그 키는 덮어쓰이며, 원본 가운데 하나여도 됩니다. 여기서는 등록된 사용자의 좋아요만 남깁니다.
    run: |
      @show
      SINTERSTORE likes:1 likes:1 bare
    after:
      en: The reply is the size, {{4|reply}}. The result is a new set whose encoding is chosen afresh, and so it is an `{{intset|OBJECT ENCODING likes:1}}` again.
      ko: 응답은 결과의 크기인 {{4|reply}}입니다. 결과는 새로 만든 집합이고 인코딩도 새로 정하므로 다시 `{{intset|OBJECT ENCODING likes:1}}`이 되었습니다.
exercises:
  - id: mutual
    title:
      en: Friends in common
      ko: 함께 아는 친구
    task:
      en: '`friends:mina` and `friends:joon` are sets of user IDs. Reply with the IDs that are in both, in any order, and change nothing.'
      ko: '`friends:mina`와 `friends:joon`은 사용자 ID의 집합입니다. 아무것도 바꾸지 말고, 양쪽에 모두 있는 ID를 응답으로 받으세요. 순서는 상관없습니다.'
    setup: |
      @repeat 1..20 SADD friends:mina ${rand(1,30)}
      @repeat 1..20 SADD friends:joon ${rand(1,30)}
    checks:
      - reply: any
      - keys: '*'
    hints:
      - en: What two sets share is their intersection.
        ko: 두 집합에 공통으로 든 것이 교집합입니다.
      - en: Give both keys to `SINTER`.
        ko: '`SINTER`에 두 키를 주세요.'
    solution: SINTER friends:mina friends:joon
    right:
      - |
        SDIFFSTORE only friends:mina friends:joon
        SDIFFSTORE only friends:mina only
        SPOP only 100
    wrong:
      - SUNION friends:mina friends:joon
  - id: audience
    title:
      en: Who gets the coupon?
      ko: 쿠폰은 누구에게?
    task:
      en: Make a set `coupon` of the users who are in `likes:1` or `likes:2`, but not in `buyers`. Leave those three sets as they are, and no other key behind.
      ko: '`likes:1`이나 `likes:2`에 있으면서 `buyers`에는 없는 사용자로 집합 `coupon`을 만드세요. 원래의 세 집합은 그대로 두고, 그 밖의 키는 남기지 마세요.'
    setup: |
      @repeat 1..15 SADD likes:1 ${rand(1,40)}
      @repeat 1..15 SADD likes:2 ${rand(1,40)}
      @repeat 1..15 SADD buyers ${rand(1,40)}
    checks:
      - keys: '*'
    hints:
      - en: 'It takes two operations: first join, and then take away.'
        ko: 연산이 두 번 필요합니다. 먼저 합치고 그다음에 뺍니다.
      - en: Begin with `SUNIONSTORE coupon …`. Then `coupon` can be both the result and the first source of `SDIFFSTORE`.
        ko: '`SUNIONSTORE coupon …`으로 시작하세요. 그다음 `SDIFFSTORE`에서 `coupon`을 결과이자 첫 번째 원본으로 쓸 수 있습니다.'
    solution: |
      SUNIONSTORE coupon likes:1 likes:2
      SDIFFSTORE coupon coupon buyers
    right:
      - |
        SDIFFSTORE a likes:1 buyers
        SDIFFSTORE b likes:2 buyers
        SUNIONSTORE coupon a b
        DEL a b
    wrong:
      - SDIFFSTORE coupon likes:1 likes:2 buyers
      - |
        SUNIONSTORE coupon likes:1 likes:2
        SDIFFSTORE coupon buyers coupon
  - id: stray
    title:
      en: One stray member
      ko: 잘못 들어온 멤버 하나
    task:
      en: '`visitors` should hold only numeric IDs, but a bug has added the member `guest`. Get rid of it, and leave `visitors` as an intset with all its IDs. Send at most four commands, and leave no other key behind.'
      ko: '`visitors`에는 숫자 ID만 있어야 하는데 버그로 `guest`라는 멤버가 들어갔습니다. 이 멤버를 없애고, `visitors`를 모든 ID가 담긴 인트셋으로 되돌리세요. 명령은 네 개까지 보낼 수 있고, 다른 키를 남기면 안 됩니다.'
    setup: |
      @repeat 1..300 SADD visitors ${rand(1,9999)}
      SADD visitors guest
    checks:
      - keys: '*'
      - encoding: visitors
      - budget:
          commands: 4
    hints:
      - en: '`SREM` removes the member, but the set stays a hash table. Which commands build a new set?'
        ko: '`SREM`으로 멤버를 지워도 집합은 해시 테이블로 남습니다. 집합을 새로 만드는 명령은 무엇이었나요?'
      - en: The intersection of a set with itself is that set. Store it under the same key.
        ko: 어떤 집합과 자기 자신의 교집합은 그 집합 그대로입니다. 그 결과를 같은 키에 저장하세요.
    solution: |
      SREM visitors guest
      SINTERSTORE visitors visitors visitors
    right:
      - |
        SADD strays guest
        SDIFFSTORE visitors visitors strays
        DEL strays
      - |
        SREM visitors guest
        SUNIONSTORE visitors visitors
    wrong:
      - SREM visitors guest
