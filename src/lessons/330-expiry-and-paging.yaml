keyglass: 1
id: expiry-and-paging
title:
  en: Expiry and paging
  ko: 만료와 페이지 조회
text:
  en: 'A key for each day piles up unless old days go away, and nobody reads a ranking all at once. Two jobs remain: give each day’s key a deadline, and serve it a page at a time. The clock here starts at midnight UTC on 1 January 2026.'
  ko: 날마다 만드는 키는 지난 것을 치우지 않으면 계속 쌓이고, 랭킹을 한 번에 끝까지 읽는 사람은 없습니다. 남은 일은 두 가지입니다. 일별 키에 만료 시각을 정하는 일과 한 페이지씩 보여 주는 일입니다. 이곳의 시계는 2026년 1월 1일 0시(UTC)에서 시작합니다.
steps:
  - text:
      en: Today’s ranking should still be readable tomorrow. `EXPIREAT` sets a deadline in seconds since 1970, and 1767398400 is the start of 3 January. We set it first, and then load the day’s scores. What is the TTL?
      ko: 오늘의 랭킹은 내일까지 읽을 수 있어야 합니다. `EXPIREAT`은 만료 시각을 1970년부터 센 초로 정하며, 1767398400은 1월 3일 0시입니다. 만료 시각을 먼저 정하고 점수를 적재하면 TTL은 얼마일까요?
    run: |
      EXPIREAT ranking:20260101 1767398400
      @repeat 1..25 ZINCRBY ranking:20260101 ${i}0 product:${i}
      TTL ranking:20260101
    predict:
      - 172800
      - -1
      - -2
    after:
      en: It is {{-1|reply}}. There was no key yet, so `EXPIREAT` did nothing, and raised no error. A deadline must come after the write that creates the key.
      ko: '{{-1|reply}}입니다. 키가 아직 없어서 `EXPIREAT`은 오류도 없이 아무 일도 하지 않았습니다. 만료 시각은 키를 만드는 쓰기 다음에 정해야 합니다.'
  - text:
      en: So end every batch with the deadline. Here are two batches, 18 hours apart.
      ko: 그래서 배치마다 끝에 만료 시각을 붙입니다. 18시간 간격으로 배치 두 개를 보내 봅니다.
    run: |
      @pipeline
      ZINCRBY ranking:20260101 1 product:1
      EXPIREAT ranking:20260101 1767398400
      @end
      @wait 18h
      @pipeline
      ZINCRBY ranking:20260101 1 product:1
      EXPIREAT ranking:20260101 1767398400
      @end
      TTL ranking:20260101
    after:
      en: There are {{108,000|reply}} seconds left, or 30 hours. A deadline that comes from the key’s date is the same however often you send it. An `EXPIRE` of two days would have moved it back with every batch.
      ko: '{{108,000|reply}}초, 곧 30시간이 남았습니다. 키의 날짜에서 계산한 만료 시각은 몇 번을 보내도 같습니다. `EXPIRE`로 이틀을 주었다면 배치마다 만료가 뒤로 밀렸을 것입니다.'
  - text:
      en: Now for the pages. With pages counted from 1, a page starts at (page − 1) × size, and stops at start + size − 1. Here is page 2, with three to a page. `ZCARD` gives the total.
      ko: 이제 페이지 차례입니다. 페이지를 1부터 셀 때 시작 위치는 (페이지 − 1) × 크기이고 끝 위치는 시작 + 크기 − 1입니다. 한 페이지에 세 개씩일 때의 2페이지를 읽어 봅니다. 전체 개수는 `ZCARD`로 구합니다.
    run: |
      ZCARD ranking:20260101
      ZRANGE ranking:20260101 3 5 REV
    after:
      en: Of {{25|ZCARD ranking:20260101}} products, these are `{{product:22, product:21, product:20|reply}}`. The first has the rank {{3|ZREVRANK ranking:20260101 product:22}}, which a shopper should see as 4th. A page past the end is no error, but just `{{(empty)|ZRANGE ranking:20260101 30 32 REV}}`.
      ko: 상품 {{25|ZCARD ranking:20260101}}개 가운데 `{{product:22, product:21, product:20|reply}}`이 나왔습니다. 첫 상품의 순위는 {{3|ZREVRANK ranking:20260101 product:22}}이므로 화면에는 4위로 보여 줍니다. 끝을 넘어선 페이지는 오류가 아니라 빈 응답, `{{(empty)|ZRANGE ranking:20260101 30 32 REV}}`입니다.
  - text:
      en: While the shopper reads page 2, `product:2` shoots to the top. The shopper turns to page 3. Which product comes first there?
      ko: 고객이 2페이지를 보는 동안 `product:2`가 1위로 뛰어오릅니다. 고객이 3페이지로 넘기면 맨 앞에는 어느 상품이 나올까요?
    run: |
      ZINCRBY ranking:20260101 500 product:2
      ZRANGE ranking:20260101 6 6 REV
    predict:
      - product:19
      - product:20
      - product:2
    after:
      en: It is `{{product:20|reply}}` again. Everything moved down a place, so the shopper sees one product twice, and never sees the new leader. Pages are positions, and positions move.
      ko: 또 `{{product:20|reply}}`입니다. 모두 한 칸씩 밀려서 고객은 같은 상품을 두 번 보고, 새 1위는 보지 못합니다. 페이지는 위치일 뿐이고 위치는 계속 바뀝니다.
  - text:
      en: Where that matters, page through a snapshot. `ZRANGESTORE` copies a range to another key, and replaces what was there, TTL included. So give the copy its TTL afterwards.
      ko: 이것이 문제가 된다면 스냅숏을 떠서 페이지를 넘깁니다. `ZRANGESTORE`는 범위를 다른 키에 복사하면서 그 키의 내용과 TTL을 모두 갈아 치웁니다. 그래서 사본의 TTL은 복사한 다음에 줍니다.
    run: |
      ZRANGESTORE snapshot ranking:20260101 0 8 REV
      EXPIRE snapshot 300
      ZINCRBY ranking:20260101 900 product:3
    after:
      en: The live ranking is led by `{{product:3|ZRANGE ranking:20260101 0 0 REV}}`, while the snapshot holds still with `{{product:2|ZRANGE snapshot 0 0 REV}}`.
      ko: 실시간 랭킹의 1위는 `{{product:3|ZRANGE ranking:20260101 0 0 REV}}`이지만 스냅숏에서는 그대로 `{{product:2|ZRANGE snapshot 0 0 REV}}`입니다.
  - text:
      en: Two days on, the key has expired. Then a late event for 1 January turns up, in a batch like the others. Does the key exist afterwards?
      ko: 이틀이 지나 키가 만료되었습니다. 그런데 1월 1일의 이벤트 하나가 뒤늦게 도착해 여느 때처럼 배치로 처리됩니다. 그 뒤에 키는 존재할까요?
    run: |
      @wait 2d
      ZINCRBY ranking:20260101 1 product:1
      EXPIREAT ranking:20260101 1767398400
      EXISTS ranking:20260101
    predict:
      - 1
      - 0
    after:
      en: '`EXISTS` gives {{0|reply}}. `ZINCRBY` made the key anew, and a deadline in the past deleted it at once. Without that `EXPIREAT`, a ranking of one product would have stayed for ever.'
      ko: '`EXISTS`의 응답은 {{0|reply}}입니다. `ZINCRBY`가 키를 새로 만들었지만, 이미 지난 만료 시각을 받자마자 지워졌습니다. 그 `EXPIREAT`이 없었다면 상품 하나짜리 랭킹이 영원히 남았을 것입니다.'
exercises:
  - id: first-batch
    title:
      en: The first batch of the day
      ko: 그날의 첫 배치
    task:
      en: '`ranking:today` does not exist yet. In one round trip, give `product:1` 7 points in it, and make the key expire at `${deadline}`, a time in seconds since 1970.'
      ko: '`ranking:today`는 아직 없습니다. 왕복 한 번으로 이 키의 `product:1`에 7점을 주고, 키가 `${deadline}`에 만료되게 하세요. 이 값은 1970년부터 센 초입니다.'
    setup: |
      @repeat 1..1 SET pick ${rand(1767312000,1767398400)}
      @let deadline = GETDEL pick
    checks:
      - keys: '*'
      - ttl: '*'
      - budget:
          roundTrips: 1
    hints:
      - en: The key must exist before it can have a deadline.
        ko: 키가 있어야 만료 시각을 정할 수 있습니다.
      - en: Between `@pipeline` and `@end`, send `ZINCRBY` and then `EXPIREAT`.
        ko: '`@pipeline`과 `@end` 사이에 `ZINCRBY`, `EXPIREAT` 순으로 적으세요.'
    solution: |
      @pipeline
      ZINCRBY ranking:today 7 product:1
      EXPIREAT ranking:today ${deadline}
      @end
    right:
      - EVAL "redis.call('ZADD', KEYS[1], 7, 'product:1') redis.call('PEXPIREAT', KEYS[1], ARGV[1] .. '000')" 1 ranking:today ${deadline}
    wrong:
      - |
        @pipeline
        EXPIREAT ranking:today ${deadline}
        ZINCRBY ranking:today 7 product:1
        @end
      - |
        @pipeline
        ZINCRBY ranking:today 7 product:1
        EXPIRE ranking:today ${deadline}
        @end
  - id: any-page
    title:
      en: Serve any page
      ko: 어느 페이지든 보여 주기
    task:
      en: 'Reply with page `${page}` of `ranking:today`, with `${size}` products to a page: best first, each followed by its score. Pages count from 1. At most 1,000 bytes may cross the network.'
      ko: 한 페이지에 `${size}`개씩일 때 `ranking:today`의 `${page}`페이지를 응답으로 받으세요. 높은 순서대로, 상품마다 점수가 함께 나와야 합니다. 페이지는 1부터 세며, 네트워크로 오가는 양은 1,000바이트까지입니다.
    setup: |
      @repeat 1..237 ZADD ranking:today ${rand(1,9999)} product:${i}
      @repeat 1..1 MSET pick:1 ${rand(2,20)} pick:2 ${rand(3,9)}
      @let page = GETDEL pick:1
      @let size = GETDEL pick:2
    checks:
      - budget:
          bytes: 1000
      - reply: exact
    hints:
      - en: The positions need arithmetic, so write a `@program A <<LUA`. It sees `page` and `size`, and what it returns is your reply.
        ko: 위치를 계산해야 하므로 `@program A <<LUA`로 프로그램을 쓰세요. 그 안에서 `page`와 `size`를 읽을 수 있고, 반환값이 응답이 됩니다.
      - en: Begin with `local start = (page - 1) * size`. The stop is included in the range.
        ko: '`local start = (page - 1) * size`로 시작하세요. 끝 위치도 범위에 포함됩니다.'
      - en: Then `return redis.call('ZRANGE', 'ranking:today', start, start + size - 1, 'REV', 'WITHSCORES')`.
        ko: 그다음은 `return redis.call('ZRANGE', 'ranking:today', start, start + size - 1, 'REV', 'WITHSCORES')`입니다.
    solution: |
      @program A <<LUA
      local start = (page - 1) * size
      return redis.call('ZRANGE', 'ranking:today', start, start + size - 1, 'REV', 'WITHSCORES')
      LUA
    right:
      - |
        @let skip = EVAL "return (ARGV[1] - 1) * ARGV[2]" 0 ${page} ${size}
        ZRANGE ranking:today +inf -inf BYSCORE REV LIMIT ${skip} ${size} WITHSCORES
    wrong:
      - |
        @program A <<LUA
        return redis.call('ZRANGE', 'ranking:today', (page - 1) * size, page * size, 'REV', 'WITHSCORES')
        LUA
      - ZRANGE ranking:today ${page} ${size} REV WITHSCORES
  - id: snapshot
    title:
      en: Refresh the snapshot
      ko: 스냅숏 새로 뜨기
    task:
      en: '`snapshot` holds an old copy. Replace it with the 20 highest members of `ranking:today` and their scores, to expire in 60 seconds. Leave the ranking as it is, and no other key behind. Two clients will run your answer at once, and a crash at any point must not leave a `snapshot` with no TTL.'
      ko: '`snapshot`에는 예전 사본이 들어 있습니다. `ranking:today`의 상위 20개 멤버와 점수로 바꾸고 60초 뒤에 만료되게 하세요. 랭킹은 그대로 두고 다른 키는 남기지 마세요. 클라이언트 둘이 답을 동시에 실행하며, 어느 순간에 죽더라도 TTL 없는 `snapshot`이 남으면 안 됩니다.'
    setup: |
      @repeat 1..60 ZADD ranking:today ${rand(1,9999)} product:${i}
      EXPIRE ranking:today 172800
      ZRANGESTORE snapshot ranking:today 10 29
      EXPIRE snapshot 5
    checks:
      - keys: '*'
      - ttl: '*'
      - race: return redis.call('TTL', 'snapshot') ~= -1 or 'TTL snapshot = -1'
        crash: true
    hints:
      - en: '`ZRANGESTORE` drops the old TTL, so there is a gap until your `EXPIRE` arrives.'
        ko: '`ZRANGESTORE`가 예전 TTL을 없애므로 `EXPIRE`가 도착할 때까지 빈틈이 생깁니다.'
      - en: It is the same gap as in the rate limiter, and `MULTI` and `EXEC` close it in the same way.
        ko: 요청 수 제한에서 본 것과 같은 빈틈이고, 똑같이 `MULTI`와 `EXEC`로 막을 수 있습니다.
    solution: |
      MULTI
      ZRANGESTORE snapshot ranking:today 0 19 REV
      EXPIRE snapshot 60
      EXEC
    right:
      - EVAL "redis.call('COPY', KEYS[1], KEYS[2], 'REPLACE') redis.call('ZREMRANGEBYRANK', KEYS[2], 0, -21) redis.call('EXPIRE', KEYS[2], 60)" 2 ranking:today snapshot
    wrong:
      - |
        @pipeline
        ZRANGESTORE snapshot ranking:today 0 19 REV
        EXPIRE snapshot 60
        @end
      - |
        EXPIRE snapshot 60
        ZRANGESTORE snapshot ranking:today 0 19 REV
