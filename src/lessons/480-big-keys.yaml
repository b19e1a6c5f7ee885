keyglass: 1
id: big-keys
title:
  en: Big keys and tied scores
  ko: 큰 키와 동점
text:
  en: 'An index has a member for every record, so it is often the biggest key that you own. Two things go wrong as it grows: reading all of it holds everyone up, and many members come to share a score.'
  ko: 인덱스에는 레코드마다 멤버가 하나씩 있어서 가장 큰 키가 되기 쉽습니다. 커지면 두 가지 문제가 생깁니다. 통째로 읽는 동안 모두가 기다려야 하고, 점수가 같은 멤버가 많아집니다.
steps:
  - text:
      en: This index holds orders by the second in which they came. Suppose that you read it all, just to count them.
      ko: 주문을 들어온 시각(초)으로 정렬한 인덱스입니다. 개수를 세려고 전부 읽는다고 해 봅시다.
    run: |
      @repeat 1..3000 ZADD orders:by_time ${i} order:${i}
      @show orders:by_time cost
      ZRANGE orders:by_time 0 -1
    after:
      en: The key takes about {{281,944|MEMORY USAGE orders:by_time}} bytes. In the Cost view, see what the last line sent while all other clients waited. `ZCARD` gives {{3,000|ZCARD orders:by_time}} at once, and `ZCOUNT` counts a range without reading it. For a big set, use `SCARD` and `SSCAN` in place of `SMEMBERS`.
      ko: 이 키는 약 {{281,944|MEMORY USAGE orders:by_time}}바이트입니다. 다른 클라이언트가 모두 기다리는 동안 마지막 줄이 얼마나 보냈는지 비용 보기에서 확인하세요. `ZCARD`는 곧바로 {{3,000|ZCARD orders:by_time}}이라고 답하고, `ZCOUNT`는 범위를 읽지 않고도 셉니다. 큰 집합에도 `SMEMBERS` 대신 `SCARD`와 `SSCAN`을 씁니다.
  - text:
      en: Keep an index from growing for ever. `ZREMRANGEBYSCORE` drops a range of scores. It pays for each member, so trim little and often. Or keep one key for each day, and let the old ones expire.
      ko: 인덱스가 끝없이 자라게 두지 마세요. `ZREMRANGEBYSCORE`는 점수 범위를 지웁니다. 지우는 멤버 수만큼 비용이 드니 조금씩 자주 정리합니다. 날짜별로 키를 나누고 오래된 키를 만료시켜도 됩니다.
    run: |
      ZREMRANGEBYSCORE orders:by_time -inf (101
    after:
      en: It removed {{100|reply}} orders in {{1,185|cost.work}} steps.
      ko: 주문 {{100|reply}}개를 작업 {{1,185|cost.work}}회에 지웠습니다.
  - text:
      en: Now for ties. Orders 9, 10 and 11 arrive, in that order, within one second. How does the index list them?
      ko: 이번에는 동점입니다. 9번, 10번, 11번 주문이 같은 초에 차례로 들어옵니다. 인덱스는 이들을 어떤 순서로 나열할까요?
    run: |
      @show
      ZADD recent 500 order:9 500 order:10 500 order:11 501 order:12
      ZRANGE recent 500 500 BYSCORE
    predict:
      - order:9, order:10, order:11
      - order:10, order:11, order:9
      - order:11, order:10, order:9
    after:
      en: 'As `{{order:10, order:11, order:9|reply}}`. The order is not random, and not that of arrival: ties are sorted by their bytes, and the character `1` comes before `9`.'
      ko: '`{{order:10, order:11, order:9|reply}}` 순입니다. 무작위도 도착순도 아닙니다. 동점은 바이트 순으로 정렬되고, 문자 `1`은 `9`보다 앞섭니다.'
  - text:
      en: Ties also break paging. We read a page of two, and then ask for what comes after its last score.
      ko: 동점은 페이징도 망가뜨립니다. 두 개짜리 페이지를 읽은 뒤, 그 마지막 점수보다 큰 것을 요청해 봅니다.
    run: |
      ZRANGE recent -inf +inf BYSCORE LIMIT 0 2
      ZRANGE recent (500 +inf BYSCORE LIMIT 0 2
    after:
      en: 'The second page is just `{{order:12|reply}}`, and `order:9` is on neither. Go on from the last member instead: `ZRANK` says that `order:11` has rank {{1|ZRANK recent order:11}}, and the next page starts one rank later.'
      ko: 둘째 페이지는 `{{order:12|reply}}` 하나뿐이고 `order:9`는 어느 페이지에도 없습니다. 점수 대신 마지막 멤버에서 이어 가세요. `ZRANK`로 보면 `order:11`의 순위는 {{1|ZRANK recent order:11}}이고, 다음 페이지는 그다음 순위부터입니다.
  - text:
      en: 'You can break ties inside the score: the time, followed by the digits of a counter. Here a time in milliseconds is followed by four digits, `0000` and `0001`. How many members have the first of those scores?'
      ko: 시각 뒤에 일련번호를 붙여 점수 안에서 동점을 없앨 수도 있습니다. 여기서는 밀리초 시각 뒤에 네 자리 번호 `0000`과 `0001`을 붙입니다. 첫 번째 점수를 가진 멤버는 몇 개일까요?
    run: |
      ZADD exact 17672256000000000 first 17672256000000001 second
      ZCOUNT exact 17672256000000000 17672256000000000
    predict:
      - '0'
      - '1'
      - '2'
    after:
      en: There are {{2|reply}}. A score is a floating-point number, exact for whole numbers only up to 2⁵³, and the last digit was rounded away. Use fewer digits, or leave the score alone and pad the member with zeros, as in `order:0009`, so that byte order is number order.
      ko: '{{2|reply}}개입니다. 점수는 부동소수점 수여서 정수는 2⁵³까지만 정확하고, 마지막 자리가 반올림되어 사라졌습니다. 자릿수를 줄이거나, 점수는 그대로 두고 `order:0009`처럼 멤버를 0으로 채워 바이트 순서가 곧 번호 순서가 되게 하세요.'
exercises:
  - id: count-range
    title:
      en: Count without reading
      ko: 읽지 않고 세기
    task:
      en: How many members of `orders:by_time` have a score of `${since}` or more? Your last reply must be that number, in at most 200 steps of work.
      ko: '`orders:by_time`에서 점수가 `${since}` 이상인 멤버는 몇 개일까요? 마지막 응답이 그 수여야 하고 작업량은 200회 이하여야 합니다.'
    setup: |
      @repeat 1..1000 ZADD orders:by_time ${rand(1,500)} order:${i}
      @repeat 1..1 SET pick ${rand(100,200)}
      @let since = GETDEL pick
    checks:
      - reply: exact
      - budget:
          work: 200
    hints:
      - en: The skip list knows ranks, so it can count a range from its two ends.
        ko: 스킵 리스트는 순위를 알고 있어서 범위의 양 끝만으로 개수를 셉니다.
      - en: Use `ZCOUNT`, with `+inf` as the upper bound.
        ko: '`ZCOUNT`를 쓰고 위쪽 경계는 `+inf`로 하세요.'
    solution: ZCOUNT orders:by_time ${since} +inf
    right:
      - EVAL "return redis.call('ZCARD', KEYS[1]) - redis.call('ZCOUNT', KEYS[1], '-inf', '(' .. ARGV[1])" 1 orders:by_time ${since}
    wrong:
      - ZRANGESTORE tmp orders:by_time ${since} +inf BYSCORE
  - id: trim
    title:
      en: Trim the old end
      ko: 오래된 쪽 잘라 내기
    task:
      en: Remove from `orders:by_time` every member whose score is less than `${cutoff}`. Those with exactly that score must stay.
      ko: '`orders:by_time`에서 점수가 `${cutoff}` 미만인 멤버를 모두 지우세요. 점수가 정확히 그 값인 멤버는 남아야 합니다.'
    setup: |
      @repeat 1..20 ZADD orders:by_time ${rand(1,100)} order:${i}
      @repeat 1..1 SET pick ${rand(30,70)}
      @let cutoff = GETDEL pick
      ZADD orders:by_time ${cutoff} order:21
    checks:
      - keys: orders:by_time
    hints:
      - en: One command removes a range of scores.
        ko: 점수 범위를 지우는 명령이 하나 있습니다.
      - en: Its bounds are `-inf` and `(${cutoff}`.
        ko: 경계는 `-inf`와 `(${cutoff}`입니다.
    solution: ZREMRANGEBYSCORE orders:by_time -inf (${cutoff}
    right:
      - ZRANGESTORE orders:by_time orders:by_time ${cutoff} +inf BYSCORE
    wrong:
      - ZREMRANGEBYSCORE orders:by_time -inf ${cutoff}
  - id: next-page
    title:
      en: The next page, ties and all
      ko: 동점이 있어도 다음 페이지
    task:
      en: Many members of `orders:by_time` share a score. The last page ended with the member `${last}`. List the five members that come next, without scores. At most 500 bytes may travel.
      ko: '`orders:by_time`에는 점수가 같은 멤버가 많습니다. 앞 페이지의 마지막 멤버는 `${last}`입니다. 그다음 다섯 멤버를 점수 없이 나열하세요. 오가는 데이터는 500바이트 이하여야 합니다.'
    setup: |
      @repeat 1..200 ZADD orders:by_time ${rand(1,10)} order:${i}
      @repeat 1..1 ZRANGESTORE pick orders:by_time ${rand(20,150)} -1
      @let last = EVAL "return redis.call('ZRANGE', KEYS[1], 0, 0)[1]" 1 pick
      DEL pick
    checks:
      - reply: exact
      - budget:
          bytes: 500
    hints:
      - en: A score can’t tell you where you stopped, but the member’s rank can.
        ko: 점수로는 어디까지 읽었는지 알 수 없지만 멤버의 순위로는 알 수 있습니다.
      - en: You need the ranks from `rank + 1` to `rank + 5`. A `@program` can do the sums, and `return` the page.
        ko: '`rank + 1`부터 `rank + 5`까지의 순위가 필요합니다. `@program`에서 계산하고 페이지를 `return` 하세요.'
      - en: Its first line is `local rank = redis.call('ZRANK', 'orders:by_time', last)`.
        ko: 첫 줄은 `local rank = redis.call('ZRANK', 'orders:by_time', last)`입니다.
    solution: |
      @program A <<LUA
      local rank = redis.call('ZRANK', 'orders:by_time', last)
      return redis.call('ZRANGE', 'orders:by_time', rank + 1, rank + 5)
      LUA
    right:
      - |
        @let rank = ZRANK orders:by_time ${last}
        SET cursor ${rank}
        @let next = INCR cursor
        ZRANGE orders:by_time -inf +inf BYSCORE LIMIT ${next} 5
    wrong:
      - |
        @let score = ZSCORE orders:by_time ${last}
        ZRANGE orders:by_time (${score} +inf BYSCORE LIMIT 0 5
