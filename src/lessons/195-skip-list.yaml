keyglass: 1
id: skip-list
title:
  en: Inside the skip list
  ko: 스킵 리스트 들여다보기
text:
  en: How can Redis tell one player’s rank among thousands without counting them? A large sorted set is a linked list with express lanes above it. Each lane skips more members than the one below, and every link knows how many it skips.
  ko: Redis는 어떻게 수천 명을 일일이 세지 않고도 한 선수의 순위를 알까요? 큰 정렬 집합은 연결 리스트 위에 급행 노선을 여러 층 얹은 구조입니다. 위층일수록 멤버를 더 많이 건너뛰고, 링크마다 자기가 몇 개를 건너뛰는지 알고 있습니다.
steps:
  - text:
      en: Fill a board with 128 players, and then add one more. What is its encoding in the end?
      ko: 리더보드에 선수 128명을 넣고 한 명을 더 넣습니다. 마지막 인코딩은 무엇일까요?
    run: |
      @repeat 1..128 ZADD board ${i}0 player:${i}
      OBJECT ENCODING board
      ZADD board 1290 player:129
      OBJECT ENCODING board
    predict:
      - listpack
      - quicklist
      - skiplist
    after:
      en: 'Member {{129|ZCARD board}} makes it a `{{skiplist|reply}}`, as would one member of over {{64|EVAL "local n = 0 repeat n = n + 1 redis.call(''ZADD'', ''trial'', 1, string.rep(''x'', n)) until redis.call(''OBJECT'', ''ENCODING'', ''trial'') ~= ''listpack'' return n - 1" 0}} bytes. Each member is now a tower. Its height is chance: it grows by a level one time in four, for as long as its luck holds.'
      ko: '{{129|ZCARD board}}번째 멤버가 들어오면 `{{skiplist|reply}}`가 됩니다. {{64|EVAL "local n = 0 repeat n = n + 1 redis.call(''ZADD'', ''trial'', 1, string.rep(''x'', n)) until redis.call(''OBJECT'', ''ENCODING'', ''trial'') ~= ''listpack'' return n - 1" 0}}바이트를 넘는 멤버가 하나 들어와도 마찬가지입니다. 이제 멤버 하나가 타워 하나입니다. 높이는 운으로 정해져서, 4분의 1 확률이 이어지는 동안 한 층씩 자랍니다.'
  - text:
      en: 'Ask for a rank, and then play the command step by step with the bar under the picture. The number on a link is its span: how many members it moves on by.'
      ko: 순위를 물은 다음, 그림 아래의 막대로 명령을 한 단계씩 재생해 보세요. 링크 위의 수는 스팬, 곧 그 링크로 나아가는 멤버 수입니다.
    run: ZRANK board player:100
    after:
      en: The rank {{99|reply}} is stored nowhere. Redis followed the tallest links from this tower to the end of the list, added up their spans, and took the sum from the length, all in {{7|cost.work}} steps of work. A step is one small act, such as following a link.
      ko: '{{99|reply}}라는 순위는 어디에도 저장되어 있지 않습니다. Redis는 이 타워에서 리스트 끝까지 가장 높은 링크를 따라가며 스팬을 더하고, 그 합을 전체 길이에서 빼서 순위를 구했습니다. 작업량은 {{7|cost.work}}회였습니다. 1회는 링크 하나를 따라가는 정도의 작은 일입니다.'
  - text:
      en: The towers are in order of score, which is no help in finding a name. So a hash table stands beside them, and leads from each name to its tower. `ZSCORE` needs nothing else.
      ko: 타워는 점수 순서로 서 있어서 이름을 찾는 데는 도움이 되지 않습니다. 그래서 이름에서 타워로 이어 주는 해시 테이블(딕셔너리)이 함께 있습니다. `ZSCORE`는 이것만 있으면 됩니다.
    run: ZSCORE board player:100
    after:
      en: It found {{1000|reply}} in {{5|cost.work}} steps, and followed no link at all.
      ko: 링크를 하나도 따라가지 않고 작업 {{5|cost.work}}회 만에 {{1000|reply}}점을 찾았습니다.
  - text:
      en: 'Now make the board a hundred times as large, and give one player more points. Play that last command too: the search for the new place begins on the top level, goes right while it can, and drops a level when it would go too far.'
      ko: 이제 리더보드를 백 배로 키우고 한 선수에게 점수를 더 줍니다. 마지막 명령도 재생해 보세요. 새 자리를 찾는 탐색은 맨 위 레벨에서 출발해, 갈 수 있는 만큼 오른쪽으로 가다가 지나칠 것 같으면 한 층 내려갑니다.
    run: |
      @repeat 130..12900 ZADD board ${i}0 player:${i}
      ZINCRBY board 70005 player:20
    after:
      en: With {{70,205|reply}} points, the player has rank {{7,019|ZRANK board player:20}}. Thousands were overtaken and have a new rank too, yet only the links and spans around the old and the new place were changed.
      ko: '{{70,205|reply}}점이 된 이 선수의 순위는 {{7,019|ZRANK board player:20}}입니다. 추월당한 수천 명의 순위도 모두 바뀌었지만, 실제로 고친 것은 옛 자리와 새 자리 주변의 링크와 스팬뿐입니다.'
  - text:
      en: Ask for the same player’s rank as in step 2. Will a hundred times the members be a hundred times the work?
      ko: 2단계와 같은 선수의 순위를 다시 묻습니다. 멤버가 백 배이면 작업량도 백 배일까요?
    run: ZRANK board player:100
    after:
      en: Among {{12,900|ZCARD board}} members it took {{16|cost.work}} steps. Four times the members need about one more level, and a few more hops. That is what O(log N) means here.
      ko: '{{12,900|ZCARD board}}명 가운데서도 작업 {{16|cost.work}}회면 됩니다. 멤버가 네 배로 늘 때 레벨은 하나쯤, 이동은 몇 번쯤 늘어납니다. 여기서 O(log N)이란 그런 뜻입니다.'
  - text:
      en: '`ZREMRANGEBYRANK` removes a range of positions, where -1 is the highest. We keep the top ten. `ZRANGESTORE` then copies a range to a new key. What is the encoding of `board` itself?'
      ko: '`ZREMRANGEBYRANK`는 위치의 범위를 지우며, -1이 가장 높은 자리입니다. 상위 열 명만 남긴 다음, `ZRANGESTORE`로 범위를 새 키에 복사합니다. 원래의 `board`는 어떤 인코딩일까요?'
    run: |
      ZREMRANGEBYRANK board 0 -11
      ZRANGESTORE top board 0 9 REV
      OBJECT ENCODING board
    predict:
      - skiplist
      - listpack
    after:
      en: It is still a `{{skiplist|reply}}`, since a sorted set never goes back. The copy of the same {{10|ZCARD top}} members was built afresh, and is a `{{listpack|OBJECT ENCODING top}}` of {{221|MEMORY USAGE top}} bytes.
      ko: 여전히 `{{skiplist|reply}}`입니다. 정렬 집합은 한번 승격되면 되돌아가지 않습니다. 같은 {{10|ZCARD top}}명을 담은 사본은 새로 만들어졌으므로 {{221|MEMORY USAGE top}}바이트짜리 `{{listpack|OBJECT ENCODING top}}`입니다.
exercises:
  - id: my-rank
    title:
      en: One in a thousand
      ko: 천 명 중 한 명
    task:
      en: '`board` has 1,000 players. Reply with the rank of `${player}`, where the highest score has rank 0. The server may do at most 200 steps of work.'
      ko: '`board`에는 선수가 1,000명 있습니다. 최고 점수를 0위로 칠 때 `${player}`의 순위를 응답으로 받으세요. 서버 작업량은 200회까지입니다.'
    setup: |
      @repeat 1..1000 ZADD board ${rand(0,999999)} player:${i}
      @repeat 1..1 SET pick player:${rand(1,1000)}
      @let player = GETDEL pick
    checks:
      - budget:
          work: 200
      - reply: exact
    hints:
      - en: Reading the board would walk every tower. One command adds up spans instead.
        ko: 리더보드를 통째로 읽으면 모든 타워를 지나가야 합니다. 대신 스팬을 더해 주는 명령이 있습니다.
      - en: '`ZRANK` counts from the lowest score. You want its mirror image, from the last lesson.'
        ko: '`ZRANK`는 낮은 점수부터 셉니다. 앞 수업에서 본, 반대로 세는 명령을 쓰세요.'
    solution: ZREVRANK board ${player}
    right:
      - EVAL "return 999 - redis.call('ZRANK', KEYS[1], ARGV[1])" 1 board ${player}
    wrong:
      - ZRANK board ${player}
      - EVAL "for i, name in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1, 'REV')) do if name == ARGV[1] then return i - 1 end end" 1 board ${player}
  - id: hall-of-fame
    title:
      en: A hall of fame
      ko: 명예의 전당
    task:
      en: The season is over. Keep only the 100 highest members of `board`, with their scores, and leave it as a listpack. Leave no other key behind.
      ko: 시즌이 끝났습니다. `board`에 상위 100명만 점수와 함께 남기고, 인코딩은 리스트팩이 되게 하세요. 다른 키를 남기면 안 됩니다.
    setup: '@repeat 1..500 ZADD board ${rand(0,999999)} player:${i}'
    checks:
      - keys: '*'
      - encoding: board
    hints:
      - en: Removing members leaves a skip list. The set has to be built afresh.
        ko: 멤버를 지우기만 하면 스킵 리스트로 남습니다. 집합을 새로 만들어야 합니다.
      - en: '`ZRANGESTORE` may store its result under the very key that it reads.'
        ko: '`ZRANGESTORE`는 읽은 바로 그 키에 결과를 저장할 수도 있습니다.'
    solution: ZRANGESTORE board board 0 99 REV
    right:
      - |
        ZREMRANGEBYRANK board 0 -101
        ZUNIONSTORE small 1 board
        RENAME small board
    wrong:
      - ZREMRANGEBYRANK board 0 -101
      - ZRANGESTORE board board 0 99
  - id: neighbours
    title:
      en: The players around me
      ko: 내 주변의 선수들
    task:
      en: 'Reply with five members of `board`, best first and without scores: the two just above `${player}`, that player, and the two just below. The player is never near either end. `${…}` can’t do sums, but an `EVAL` script can. The server may do at most 400 steps of work.'
      ko: '`board`에서 `${player}` 바로 위의 두 명, 본인, 바로 아래의 두 명까지 다섯 멤버를 높은 순서대로 점수 없이 응답으로 받으세요. 이 선수가 맨 위나 맨 아래 근처인 경우는 없습니다. `${…}` 안에서는 계산할 수 없지만 `EVAL` 스크립트에서는 됩니다. 서버 작업량은 400회까지입니다.'
    setup: |
      @repeat 1..1000 ZADD board ${rand(1000,999999)} player:${i}
      ZADD board 1 last:1 2 last:2 1000001 first:1 1000002 first:2
      @repeat 1..1 SET pick player:${rand(1,1000)}
      @let player = GETDEL pick
    checks:
      - budget:
          work: 400
      - reply: exact
    hints:
      - en: Find the rank, and then read the positions from two before it to two after it.
        ko: 순위를 구한 다음, 그보다 두 자리 앞부터 두 자리 뒤까지 읽으세요.
      - en: '`@let` can’t do sums, but Lua can. Begin with `EVAL <<LUA 1 board ${player}`, and keep the reply of `ZREVRANK` in `local rank`.'
        ko: '`@let`으로는 계산할 수 없지만 Lua로는 됩니다. `EVAL <<LUA 1 board ${player}`로 시작해서 `ZREVRANK`의 응답을 `local rank`에 받으세요.'
      - en: End with `return redis.call('ZRANGE', KEYS[1], rank - 2, rank + 2, 'REV')`.
        ko: 마지막 줄은 `return redis.call('ZRANGE', KEYS[1], rank - 2, rank + 2, 'REV')`입니다.
    solution: |
      EVAL <<LUA 1 board ${player}
      local rank = redis.call('ZREVRANK', KEYS[1], ARGV[1])
      return redis.call('ZRANGE', KEYS[1], rank - 2, rank + 2, 'REV')
      LUA
    right:
      - |
        @program A <<LUA
        local rank = redis.call('ZRANK', 'board', player)
        local up = redis.call('ZRANGE', 'board', rank - 2, rank + 2)
        return {up[5], up[4], up[3], up[2], up[1]}
        LUA
    wrong:
      - |
        @let rank = ZREVRANK board ${player}
        ZRANGE board ${rank}-2 ${rank}+2 REV
      - EVAL "local rank = redis.call('ZRANK', KEYS[1], ARGV[1]) return redis.call('ZRANGE', KEYS[1], rank - 2, rank + 2, 'REV')" 1 board ${player}
