keyglass: 1
id: leaderboards
title:
  en: Leaderboards
  ko: 리더보드
text:
  en: 'A sorted set gives each member a number, its score, and keeps the members in order of score at all times. Nothing needs sorting when you ask for the top ten. The surprises all lie in the details: where counting starts, and who wins a tie.'
  ko: 정렬 집합은 멤버마다 점수를 붙이고 언제나 점수 순서를 유지합니다. 상위 열 명을 물을 때 따로 정렬할 필요가 없습니다. 다만 헷갈리기 쉬운 세부 규칙이 있습니다. 순위는 몇부터 세는지, 동점이면 누가 앞서는지 같은 것들입니다.
steps:
  - text:
      en: '`ZADD` takes a score and then its member. A sorted set is often described as a skip list. What is this one?'
      ko: '`ZADD`는 점수를 먼저, 멤버를 나중에 받습니다. 정렬 집합은 스킵 리스트라고 흔히 설명합니다. 이 집합은 무엇일까요?'
    run: |
      ZADD board 850 ana 1200 ben 1200 cho 400 dan
      OBJECT ENCODING board
    predict:
      - skiplist
      - listpack
      - hashtable
    after:
      en: 'A small one is a `{{listpack|reply}}`. Read the bytes from the left: member, score, member, score, from the lowest up. Ben and Cho are tied, and so they stand in the byte order of their names.'
      ko: 작은 정렬 집합은 `{{listpack|reply}}`입니다. 바이트를 왼쪽부터 읽어 보면 멤버, 점수, 멤버, 점수가 낮은 점수부터 놓여 있습니다. 동점인 ben과 cho는 이름의 바이트 순서대로 놓입니다.
  - text:
      en: '`ZRANGE` reads positions, counted from 0 with both ends included. `REV` counts from the highest score, as the older `ZREVRANGE` does. Who are the top two, in order?'
      ko: '`ZRANGE`는 0부터 센 위치의 범위를 양 끝까지 포함해 읽습니다. `REV`를 붙이면 예전의 `ZREVRANGE`처럼 높은 점수부터 셉니다. 상위 두 명은 어떤 순서로 나올까요?'
    run: ZRANGE board 0 1 REV
    predict:
      - ben, cho
      - cho, ben
      - dan, ana
    after:
      en: They are `{{cho, ben|reply}}`. Many expect ties to stay alphabetical, but `REV` reads the same row backwards, so ties are reversed too. Who scored first plays no part. Add `WITHSCORES` to get `{{cho, 1200, ben, 1200|ZRANGE board 0 1 REV WITHSCORES}}`.
      ko: '`{{cho, ben|reply}}` 순입니다. 동점자는 사전순일 것 같지만, `REV`는 같은 줄을 거꾸로 읽을 뿐이어서 동점자의 순서도 뒤집힙니다. 누가 먼저 점수를 냈는지는 상관없습니다. `WITHSCORES`를 붙이면 `{{cho, 1200, ben, 1200|ZRANGE board 0 1 REV WITHSCORES}}`처럼 점수도 함께 나옵니다.'
  - text:
      en: '`ZINCRBY` adds to a score. `ZSCORE` reads a member’s score, and `ZREVRANK` its position from the top. Ana wins 500 points.'
      ko: '`ZINCRBY`는 점수를 더합니다. `ZSCORE`는 멤버의 점수를, `ZREVRANK`는 위에서부터 센 위치를 알려 줍니다. ana가 500점을 땁니다.'
    run: |
      ZREVRANK board ana
      ZINCRBY board 500 ana
      ZSCORE board ana
      ZREVRANK board ana
    after:
      en: With {{1350|ZSCORE board ana}} points, Ana has moved to the end of the row, and her rank is {{0|reply}}. Ranks count from 0, so add one before you show them. `ZRANK` counts from the bottom, and gives {{3|ZRANK board ana}}.
      ko: '{{1350|ZSCORE board ana}}점이 된 ana는 줄의 맨 끝으로 옮겨졌고 순위는 {{0|reply}}입니다. 순위는 0부터 세므로 화면에 보여 줄 때는 1을 더합니다. 아래에서부터 세는 `ZRANK`로는 {{3|ZRANK board ana}}입니다.'
  - text:
      en: A plain `ZADD` overwrites a score. For personal bests, `GT` changes it only if the new one is greater. Dan, who has 400, scores 900 and then 700. What is his score?
      ko: 옵션 없는 `ZADD`는 점수를 덮어씁니다. 개인 최고 기록을 남기려면 새 점수가 더 클 때만 바꾸는 `GT`를 씁니다. 400점인 dan이 900점을 내고, 이어서 700점을 냅니다. dan의 점수는 얼마일까요?
    run: |
      ZADD board GT 900 dan
      ZADD board GT 700 dan
      ZSCORE board dan
    predict:
      - 700
      - 900
      - 2000
    after:
      en: It is {{900|reply}}. The comparison happens in the server, so two games that end together can’t undo each other. `GT` still adds a member that is new.
      ko: '{{900|reply}}점입니다. 비교가 서버 안에서 이루어지므로 두 게임이 동시에 끝나도 서로의 기록을 덮어쓰지 않습니다. `GT`를 붙여도 새 멤버는 그대로 추가됩니다.'
  - text:
      en: '`ZCOUNT` counts the members between two scores. Both ends are included, unless you put `(` before one, and `+inf` means no upper limit. Count those with 1200 or more, and then those with more than 1200.'
      ko: '`ZCOUNT`는 두 점수 사이의 멤버 수를 셉니다. 양 끝을 포함하되 앞에 `(`를 붙인 끝은 제외하며, `+inf`는 상한이 없다는 뜻입니다. 1200점 이상인 멤버와 1200점을 넘는 멤버를 차례로 세어 봅니다.'
    run: |
      ZCOUNT board 1200 +inf
      ZCOUNT board (1200 +inf
    after:
      en: The ranks of Cho and Ben differ, at {{1|ZREVRANK board cho}} and {{2|ZREVRANK board ben}}, only because of their names. Each has just {{1|reply}} player truly ahead, so a fair table shows them in joint second place.
      ko: cho와 ben의 순위가 {{1|ZREVRANK board cho}}, {{2|ZREVRANK board ben}}로 다른 것은 오로지 이름 때문입니다. 둘보다 실제로 점수가 높은 사람은 {{1|reply}}명뿐이므로 공정하게 표시하면 공동 2위입니다.
exercises:
  - id: podium
    title:
      en: The podium
      ko: 시상대
    task:
      en: Read the three highest members of `board`, best first, each followed by its score. Change nothing.
      ko: '`board`의 상위 세 멤버를 1위부터, 각자의 점수와 함께 읽으세요. 아무것도 바꾸면 안 됩니다.'
    setup: '@repeat 1..20 ZADD board ${rand(0,9999)} player:${i}'
    checks:
      - reply: exact
      - keys: '*'
    hints:
      - en: The first three positions are 0 to 2.
        ko: 앞의 세 자리는 0번부터 2번까지입니다.
      - en: '`ZRANGE` needs both `REV` and `WITHSCORES`.'
        ko: '`ZRANGE`에 `REV`와 `WITHSCORES`를 모두 붙여야 합니다.'
    solution: ZRANGE board 0 2 REV WITHSCORES
    right:
      - ZREVRANGEBYSCORE board +inf -inf WITHSCORES LIMIT 0 3
    wrong:
      - ZRANGE board 0 3 REV WITHSCORES
      - ZRANGE board -3 -1 WITHSCORES
      - ZPOPMAX board 3
  - id: personal-best
    title:
      en: Personal bests
      ko: 개인 최고 기록
    task:
      en: '`board` holds each player’s best score. In the last round `ana` scored `${ana}`, `ben` scored `${ben}`, and the newcomer `eun` scored `${eun}`. Bring the board up to date in one command. Nobody’s score may go down.'
      ko: '`board`에는 선수별 최고 점수가 들어 있습니다. 지난 판에서 `ana`는 `${ana}`점, `ben`은 `${ben}`점, 처음 온 `eun`은 `${eun}`점을 냈습니다. 명령 하나로 반영하세요. 누구의 점수도 내려가면 안 됩니다.'
    setup: |
      @repeat 1..1 ZADD board ${rand(400,600)} ana ${rand(400,600)} ben
      @repeat 1..3 SET pick:${i} ${rand(0,999)}
      @let ana = GETDEL pick:1
      @let ben = GETDEL pick:2
      @let eun = GETDEL pick:3
    checks:
      - keys: '*'
      - budget:
          commands: 1
    hints:
      - en: '`ZADD` takes any number of pairs of score and member.'
        ko: '`ZADD`는 점수와 멤버의 쌍을 몇 개든 받습니다.'
      - en: Put `GT` once, between the key and the first score.
        ko: 키와 첫 점수 사이에 `GT`를 한 번만 적으세요.
    solution: ZADD board GT ${ana} ana ${ben} ben ${eun} eun
    right:
      - |
        EVAL <<LUA 1 board ana ${ana} ben ${ben} eun ${eun}
        for i = 1, #ARGV, 2 do
          local best = tonumber(redis.call('ZSCORE', KEYS[1], ARGV[i])) or 0
          redis.call('ZADD', KEYS[1], math.max(best, tonumber(ARGV[i + 1])), ARGV[i])
        end
        LUA
    wrong:
      - ZADD board ${ana} ana ${ben} ben ${eun} eun
      - ZADD board NX ${ana} ana ${ben} ben ${eun} eun
  - id: fair-place
    title:
      en: Who is really ahead?
      ko: 정말로 앞선 사람은 몇 명?
    task:
      en: Many players on `board` are tied. Make your last reply the number of players whose score is strictly higher than that of `${player}`. Change nothing.
      ko: '`board`에는 동점자가 많습니다. `${player}`보다 점수가 더 높은 선수의 수가 마지막 응답이 되게 하세요. 동점자는 세지 않으며, 아무것도 바꾸면 안 됩니다.'
    setup: |
      @repeat 1..60 ZADD board ${rand(1,6)}00 player:${i}
      @repeat 1..1 SET pick player:${rand(10,30)}
      @let player = GETDEL pick
    checks:
      - reply: exact
      - keys: '*'
    hints:
      - en: '`ZREVRANK` would also count some who are only tied. Go by the score.'
        ko: '`ZREVRANK`는 동점자 일부까지 세어 버립니다. 점수를 기준으로 삼으세요.'
      - en: Get it with `@let score = ZSCORE board ${player}`.
        ko: 점수는 `@let score = ZSCORE board ${player}`로 받습니다.
      - en: Then use `ZCOUNT`, with `(` before `${score}`.
        ko: 그다음 `${score}` 앞에 `(`를 붙여 `ZCOUNT`를 보내세요.
    solution: |
      @let score = ZSCORE board ${player}
      ZCOUNT board (${score} +inf
    right:
      - |
        @let score = ZSCORE board ${player}
        EVAL "return redis.call('ZCARD', KEYS[1]) - redis.call('ZCOUNT', KEYS[1], '-inf', ARGV[1])" 1 board ${score}
    wrong:
      - ZREVRANK board ${player}
      - |
        @let score = ZSCORE board ${player}
        ZCOUNT board ${score} +inf
