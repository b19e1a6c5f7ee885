keyglass: 1
id: streams
title:
  en: Streams
  ko: 스트림
text:
  en: A list forgets a job the moment that a worker pops it. A stream is a log, and reading takes nothing out of it. Instead Redis can remember who was given each entry, until that worker says it is done. So a worker may die, and its job is not lost.
  ko: 리스트는 워커가 작업을 꺼내는 순간 그 작업을 잊습니다. 스트림은 로그라서 읽어도 아무것도 빠지지 않습니다. 대신 Redis는 각 항목을 누구에게 주었는지를 그 워커가 끝났다고 알릴 때까지 기억할 수 있습니다. 그래서 워커가 죽어도 작업은 사라지지 않습니다.
steps:
  - text:
      en: '`XADD` appends an entry of fields and values. With `*`, Redis makes its ID from the clock, in milliseconds, and a sequence number. We add three jobs, and read them all with `XRANGE`. How many are left afterwards?'
      ko: '`XADD`는 필드와 값으로 된 항목을 끝에 덧붙입니다. `*`를 쓰면 Redis가 밀리초 단위의 시각과 순번으로 ID를 만듭니다. 작업 세 개를 넣고 `XRANGE`로 모두 읽습니다. 그 뒤에는 몇 개가 남아 있을까요?'
    run: |
      XADD jobs * task mail
      XADD jobs * task resize
      @wait 5ms
      XADD jobs * task report
      XRANGE jobs - +
      XLEN jobs
    predict:
      - 0
      - 3
    after:
      en: All {{3|reply}}. The picture shows them in one listpack. The field name `task` is stored once, in the master entry, and each ID only as its difference from the first. The first two came in the same millisecond, so their sequence numbers tell them apart. In `XRANGE`, `-` and `+` are the two ends, and an ID or a bare time can stand in place of either. `XREVRANGE jobs + -` reads newest first.
      ko: '{{3|reply}}개 모두 남아 있습니다. 그림을 보면 셋이 리스트팩 하나에 들어 있습니다. 필드 이름 `task`는 마스터 항목에 한 번만 저장하고, ID는 첫 ID와의 차이만 저장합니다. 앞의 둘은 같은 밀리초에 들어와서 순번으로 구별합니다. `XRANGE`의 `-`와 `+`는 양 끝을 뜻하며, 그 자리에 ID나 시각만 적어도 됩니다. `XREVRANGE jobs + -`는 최신 항목부터 읽습니다.'
  - text:
      en: To share the jobs out, make a consumer group. It is a position in the stream, and `0` puts it before the first entry, where `$` would put it after the last. `>` asks for entries that nobody in the group has been given. Ann takes one, and then Bob takes one.
      ko: 작업을 나누려면 컨슈머 그룹을 만듭니다. 그룹은 스트림 안의 위치이고, `0`은 첫 항목 앞을, `$`는 마지막 항목 뒤를 뜻합니다. `>`는 그룹의 누구에게도 주지 않은 항목을 달라는 뜻입니다. ann이 하나, 이어서 bob이 하나를 받습니다.
    run: |
      XGROUP CREATE jobs workers 0
      XREADGROUP GROUP workers ann COUNT 1 STREAMS jobs >
      XREADGROUP GROUP workers bob COUNT 1 STREAMS jobs >
    after:
      en: The group’s line has moved past two entries. Each is now **pending**, with its consumer’s name beside it. The stream still has {{3|XLEN jobs}} entries, and another group would be given all of them. With `BLOCK`, a consumer waits for more, as with `BRPOP`.
      ko: 그룹의 선이 항목 두 개를 지났습니다. 둘 다 **미확인**(pending) 상태가 되어 옆에 컨슈머 이름이 붙었습니다. 스트림에는 여전히 항목이 {{3|XLEN jobs}}개 있고, 다른 그룹은 이것을 모두 받을 수 있습니다. `BLOCK`을 쓰면 `BRPOP`처럼 새 항목을 기다립니다.
  - text:
      en: Ann finishes her job, and acknowledges it with `XACK`. How long is the stream now?
      ko: ann이 작업을 마치고 `XACK`으로 확인을 보냅니다. 이제 스트림의 길이는 얼마일까요?
    run: |
      XACK jobs workers 1767225600000-0
      XLEN jobs
    predict:
      - 1
      - 2
      - 3
    after:
      en: Still {{3|reply}}. Acknowledging only removes the group’s note that the entry is pending. Bob has died in the middle of his job, so his note stays.
      ko: 여전히 {{3|reply}}입니다. 확인은 그 항목이 미확인이라는 그룹의 기록만 지웁니다. bob은 작업 도중에 죽었으므로 그 기록이 남아 있습니다.
  - text:
      en: Redis never hands a pending entry out again by itself. Somebody must claim it. `XAUTOCLAIM` takes over the entries that have been idle for long enough, here 60,000 ms. Ann tries at once, and again a minute later.
      ko: Redis는 미확인 항목을 스스로 다시 나누어 주지 않습니다. 누군가 넘겨받아야 합니다. `XAUTOCLAIM`은 충분히 오래 방치된 항목을 가져오며, 여기서는 기준이 60,000ms입니다. ann이 바로 한 번, 1분 뒤에 또 한 번 시도합니다.
    run: |
      XAUTOCLAIM jobs workers ann 60000 0
      @wait 1m
      XAUTOCLAIM jobs workers ann 60000 0
    after:
      en: The first try found nothing, and the second got Bob’s job, now marked ×2 for its two deliveries. Redis can’t tell a dead worker from a slow one. A job is delivered **at least once**, so make it safe to run twice.
      ko: 첫 시도는 빈손이었고, 두 번째에 bob의 작업을 받았습니다. 두 번 전달되었다는 뜻으로 ×2가 붙었습니다. Redis는 죽은 워커와 느린 워커를 구별하지 못합니다. 작업은 **적어도 한 번** 전달되므로 두 번 실행해도 안전하게 만드세요.
  - text:
      en: As nothing leaves by being read, a stream grows until you trim it. Here are 1,000 entries, in nodes of 100. `~` lets Redis trim roughly. How many entries does this leave?
      ko: 읽어도 빠지지 않으므로 스트림은 잘라 내지 않는 한 계속 커집니다. 항목 1,000개가 노드마다 100개씩 들어 있습니다. `~`는 대략만 잘라도 된다는 뜻입니다. 아래 명령은 항목을 몇 개 남길까요?
    run: |
      @repeat 1..1000 XADD clicks ${i}-0 page ${rand(1,99)}
      XTRIM clicks MAXLEN ~ 250
      XLEN clicks
    predict:
      - 200
      - 250
      - 300
    after:
      en: It leaves {{300|reply}}. With `~`, Redis frees only whole nodes, and never keeps fewer entries than you asked for.
      ko: '{{300|reply}}개가 남습니다. `~`를 쓰면 Redis는 노드를 통째로만 해제하고, 요청한 수보다 적게 남기는 일은 없습니다.'
  - text:
      en: Note the key’s memory, and then trim exactly. Will it fall?
      ko: 키의 메모리를 확인한 다음, 이번에는 정확히 잘라 냅니다. 메모리가 줄어들까요?
    run: |
      MEMORY USAGE clicks
      XTRIM clicks MAXLEN 250
    after:
      en: That removes {{50|reply}} more entries and the key still takes {{3,479|MEMORY USAGE clicks}} bytes, for they are only flagged as deleted. These tombstones go when the rest of their node does. Trimming also takes no notice of groups. Add `ACKED` after the length, and it removes only entries that every group has acknowledged, even if more than that length are left.
      ko: 항목 {{50|reply}}개가 더 지워졌지만 메모리는 {{3,479|MEMORY USAGE clicks}}바이트 그대로입니다. 삭제 표시만 했기 때문입니다. 이 바이트는 노드의 나머지가 지워질 때 함께 사라집니다. 또 잘라 낼 때는 그룹이 읽었는지 따지지 않습니다. 길이 뒤에 `ACKED`를 붙이면, 그 길이보다 많이 남더라도 모든 그룹이 확인한 항목만 지웁니다.
exercises:
  - id: window
    title:
      en: One second of the log
      ko: 로그의 1초
    task:
      en: The IDs in `readings` are times in milliseconds. Read every entry from the time `${from}` to the time `${to}`, both included, newest first.
      ko: '`readings`의 ID는 밀리초 단위의 시각입니다. 시각 `${from}`부터 `${to}`까지의 항목을 양 끝을 포함해 최신 것부터 모두 읽으세요.'
    setup: |
      @repeat 10..59 XADD readings ${i}00-* celsius ${rand(15,25)}
      @repeat 1..1 SET pick ${rand(11,45)}00
      @let from = GET pick
      @let to = INCRBY pick 1000
      DEL pick
    checks:
      - reply: exact
      - keys: '*'
    hints:
      - en: A time alone is enough for a bound. It covers every sequence number of that millisecond.
        ko: 경계에는 시각만 써도 됩니다. 그 밀리초의 모든 순번이 포함됩니다.
      - en: '`XREVRANGE` takes the later bound first.'
        ko: '`XREVRANGE`는 늦은 쪽 경계를 먼저 받습니다.'
    solution: XREVRANGE readings ${to} ${from}
    wrong:
      - XRANGE readings ${from} ${to}
      - XREVRANGE readings ${from} ${to}
      - XREVRANGE readings ${to} (${from}-0
  - id: share
    title:
      en: Only what is new
      ko: 새 항목만 받기
    task:
      en: '`orders` holds old orders, which were dealt with long ago. Make a group `packing` that skips them. Then add an order, with an ID from the clock and the field `item` set to `${item}`, and have the consumer `ann` take it. Leave it pending.'
      ko: '`orders`에는 오래전에 처리한 주문이 들어 있습니다. 이것을 건너뛰는 그룹 `packing`을 만드세요. 그런 다음 `item` 필드가 `${item}`인 주문을 현재 시각으로 만든 ID로 추가하고, 컨슈머 `ann`이 받게 하세요. 확인은 보내지 않습니다.'
    setup: |
      @repeat 1..4 XADD orders ${i}${rand(100,999)}-0 item product:${rand(1,99)}
      @repeat 1..1 SET pick product:${rand(100,999)}
      @let item = GETDEL pick
    checks:
      - keys: '*'
      - probe: |
          EVAL "return #redis.call('XINFO', 'GROUPS', KEYS[1]) > 0 and redis.call('XINFO', 'GROUPS', KEYS[1])[1][2]" 1 orders
        about:
          en: The name of the group
          ko: 그룹의 이름
      - probe: |
          EVAL "return #redis.call('XPENDING', KEYS[1], 'packing', '-', '+', 1000, 'ann')" 1 orders
        about:
          en: How many orders are pending for ann
          ko: ann이 받은 미확인 주문의 수
      - probe: |
          EVAL "return redis.call('XPENDING', KEYS[1], 'packing')[2]" 1 orders
        about:
          en: The ID of the order that ann took
          ko: ann이 받은 주문의 ID
      - probe: |
          XPENDING orders packing
        about:
          en: The number of pending entries, their first and last IDs, and who holds how many
          ko: 미확인 항목의 수와 처음·마지막 ID, 그리고 컨슈머별 개수
    hints:
      - en: In `XGROUP CREATE`, `$` stands for the last ID so far. So make the group before you add.
        ko: '`XGROUP CREATE`에서 `$`는 지금의 마지막 ID입니다. 그러니 주문을 넣기 전에 그룹을 만드세요.'
      - en: '`XREADGROUP GROUP packing ann STREAMS orders >` takes what is new.'
        ko: '`XREADGROUP GROUP packing ann STREAMS orders >`가 새 항목을 받습니다.'
    solution: |
      XGROUP CREATE orders packing $
      XADD orders * item ${item}
      XREADGROUP GROUP packing ann STREAMS orders >
    wrong:
      - |
        XGROUP CREATE orders packing 0
        XADD orders * item ${item}
        XREADGROUP GROUP packing ann STREAMS orders >
      - |
        XADD orders * item ${item}
        XGROUP CREATE orders packing $
        XREADGROUP GROUP packing ann STREAMS orders >
  - id: rescue
    title:
      en: Take over from the dead
      ko: 죽은 워커의 작업 넘겨받기
    task:
      en: Several consumers of the group `workers` have entries of `jobs` pending. Give `ann` every one that has been idle for a minute or more. The others are still being worked on, and must stay where they are.
      ko: '`workers` 그룹의 여러 컨슈머에게 `jobs`의 미확인 항목이 있습니다. 1분 이상 방치된 것을 모두 `ann`에게 넘기세요. 나머지는 아직 처리 중이므로 그대로 두어야 합니다.'
    setup: |
      @repeat 1..9 XADD jobs ${i}${rand(100,999)}-0 task job:${i}
      XGROUP CREATE jobs workers 0
      @repeat 1..2 XREADGROUP GROUP workers dead:${i} COUNT ${rand(1,3)} STREAMS jobs >
      @wait 1s
      XREADGROUP GROUP workers busy COUNT 2 STREAMS jobs >
      @wait 59s
    checks:
      - keys: '*'
      - probe: |
          EVAL "return #redis.call('XPENDING', KEYS[1], 'workers', '-', '+', 1000, 'ann')" 1 jobs
        about:
          en: How many entries are pending for ann
          ko: ann이 받은 미확인 항목의 수
      - probe: |
          XPENDING jobs workers
        about:
          en: The number of pending entries, their first and last IDs, and who holds how many
          ko: 미확인 항목의 수와 처음·마지막 ID, 그리고 컨슈머별 개수
    hints:
      - en: '`XPENDING jobs workers - + 10` shows who holds what, and for how many milliseconds.'
        ko: '`XPENDING jobs workers - + 10`은 누가 무엇을 몇 밀리초째 들고 있는지 보여 줍니다.'
      - en: '`XAUTOCLAIM` takes the key, the group, the new consumer, the least idle time in milliseconds, and the ID to start from.'
        ko: '`XAUTOCLAIM`의 인자는 키, 그룹, 넘겨받을 컨슈머, 밀리초 단위의 최소 방치 시간, 시작할 ID입니다.'
    solution: XAUTOCLAIM jobs workers ann 60000 0
    right:
      - XAUTOCLAIM jobs workers ann 60000 - JUSTID
    wrong:
      - XAUTOCLAIM jobs workers ann 60 0
      - XREADGROUP GROUP workers ann CLAIM 60000 STREAMS jobs >
      - XAUTOCLAIM jobs workers ann 30000 0
  - id: tidy
    title:
      en: Trim without losing work
      ko: 작업을 잃지 않고 잘라 내기
    task:
      en: Remove from `jobs` every entry that the group `workers` has read and acknowledged. Pending and unread entries must stay.
      ko: '`workers` 그룹이 읽고 확인까지 마친 항목을 `jobs`에서 모두 지우세요. 미확인 항목과 아직 읽지 않은 항목은 남아야 합니다.'
    setup: |
      @repeat 1..12 XADD jobs ${i}-0 task job:${rand(100,999)}
      XGROUP CREATE jobs workers 0
      XREADGROUP GROUP workers ann COUNT 9 STREAMS jobs >
      XACK jobs workers 1 9
      @repeat 1..4 XACK jobs workers ${rand(2,8)}
    checks:
      - keys: '*'
    hints:
      - en: Ask `XTRIM` to remove everything, and let an option hold back what a group still needs.
        ko: '`XTRIM`에게 모두 지우라고 하되, 그룹에 아직 필요한 것은 옵션으로 지키세요.'
      - en: That is `MAXLEN 0` and `ACKED`.
        ko: '`MAXLEN 0`과 `ACKED`를 씁니다.'
    solution: XTRIM jobs MAXLEN 0 ACKED
    right:
      - XDELEX jobs ACKED IDS 9 1 2 3 4 5 6 7 8 9
    wrong:
      - XTRIM jobs MINID 10
      - XTRIM jobs MINID 2
