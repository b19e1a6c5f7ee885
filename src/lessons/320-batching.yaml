keyglass: 1
id: batching
title:
  en: Events in batches
  ko: 이벤트 모아서 보내기
text:
  en: Redis runs a `ZINCRBY` in far less time than the network takes to carry it there and back. With a busy stream of events, the application spends its day waiting. Here you load the same thousand events in three ways, and count what each costs.
  ko: Redis가 `ZINCRBY` 하나를 실행하는 시간은 명령이 네트워크를 오가는 시간보다 훨씬 짧습니다. 이벤트가 쏟아지면 애플리케이션은 대부분의 시간을 기다리며 보냅니다. 같은 이벤트 천 개를 세 가지 방법으로 적재하면서 비용을 세어 봅니다.
steps:
  - text:
      en: A list holds 1,000 views of 20 products. Each is worth one point here.
      ko: 리스트에 상품 20가지의 조회 이벤트 1,000개가 들어 있습니다. 여기서는 하나에 1점씩 줍니다.
    run: '@repeat 1..1000 RPUSH events product:${rand(1,20)}'
    after:
      en: Each program below begins by reading all {{1,000|LLEN events}} of them with one `LRANGE`.
      ko: 아래의 프로그램은 모두 `LRANGE` 한 번으로 이 {{1,000|LLEN events}}개를 읽는 데서 시작합니다.
  - text:
      en: The obvious way sends a command for each event, and waits for its reply. In Lua, `for _, product in ipairs(list) do … end` goes through a list.
      ko: 가장 단순한 방법은 이벤트마다 명령을 보내고 응답을 기다리는 것입니다. Lua에서는 `for _, product in ipairs(list) do … end`로 리스트를 순회합니다.
    run: |
      @program single <<LUA
      for _, product in ipairs(redis.call('LRANGE', 'events', 0, -1)) do
        redis.call('ZINCRBY', 'ranking:single', 1, product)
      end
      LUA
      @finish single
      @show ranking:single cost
    after:
      en: 'That took {{1,001|cost.roundTrips}} round trips. Find the network time in the Cost view: nearly all of it is waiting.'
      ko: 왕복이 {{1,001|cost.roundTrips}}번 들었습니다. 비용 화면에서 네트워크 시간을 찾아보세요. 거의 전부가 기다린 시간입니다.
  - text:
      en: A pipeline sends many commands without waiting, and then collects their replies. In a program, gather the commands with `table.insert`, and hand them to `pipeline`.
      ko: 파이프라인은 응답을 기다리지 않고 여러 명령을 보낸 다음 응답을 한꺼번에 받습니다. 프로그램에서는 `table.insert`로 명령을 모아 `pipeline`에 넘깁니다.
    run: |
      @program piped <<LUA
      local commands = {}
      for _, product in ipairs(redis.call('LRANGE', 'events', 0, -1)) do
        table.insert(commands, {'ZINCRBY', 'ranking:piped', 1, product})
      end
      pipeline(commands)
      LUA
      @finish piped
    after:
      en: Now there are {{2|cost.roundTrips}} round trips, one to read and one to write. But the server still ran {{1,001|cost.commands}} commands, and {{60,223|cost.bytesSent}} bytes were sent. A pipeline saves waiting, and not work.
      ko: 이제 왕복은 읽기와 쓰기에 한 번씩, {{2|cost.roundTrips}}번입니다. 하지만 서버는 여전히 명령 {{1,001|cost.commands}}개를 실행했고 보낸 양은 {{60,223|cost.bytesSent}}바이트입니다. 파이프라인이 줄이는 것은 대기 시간이지 작업량이 아닙니다.
  - text:
      en: Adding 1 fifty times is the same as adding 50 once. So sum the events in the application first, in a table by product, and send one command for each. `pairs` goes through such a table.
      ko: 1을 쉰 번 더하는 것은 50을 한 번 더하는 것과 같습니다. 그러니 애플리케이션에서 상품별 테이블에 먼저 합산하고, 상품마다 명령을 하나만 보냅니다. 이런 테이블은 `pairs`로 순회합니다.
    run: |
      @program summed <<LUA
      local sums, commands = {}, {}
      for _, product in ipairs(redis.call('LRANGE', 'events', 0, -1)) do
        sums[product] = (sums[product] or 0) + 1
      end
      for product, sum in pairs(sums) do
        table.insert(commands, {'ZINCRBY', 'ranking:summed', sum, product})
      end
      pipeline(commands)
      LUA
      @finish summed
    after:
      en: 'It took {{21|cost.commands}} commands and {{1,285|cost.bytesSent}} bytes. The scores are the same: `product:1` has {{45|ZSCORE ranking:summed product:1}} here, and {{45|ZSCORE ranking:single product:1}} by the first way. The price is that the ranking lags by one batch.'
      ko: 명령 {{21|cost.commands}}개와 {{1,285|cost.bytesSent}}바이트로 끝났습니다. 점수는 똑같습니다. `product:1`은 여기서 {{45|ZSCORE ranking:summed product:1}}점이고 첫 번째 방법에서도 {{45|ZSCORE ranking:single product:1}}점입니다. 대신 랭킹이 배치 하나만큼 늦게 반영됩니다.
  - text:
      en: A pipeline is often taken for a transaction. B moves 30 points from `old` to `new` in one, and only its first command has reached the server when A reads both scores. What does A see?
      ko: 파이프라인을 트랜잭션으로 여기는 경우가 많습니다. B가 파이프라인 하나로 `old`의 30점을 `new`로 옮기는데, 첫 명령만 서버에 도착했을 때 A가 두 점수를 읽습니다. A에게는 무엇이 보일까요?
    run: |
      ZADD points 100 old 0 new
      @program B <<LUA
      pipeline{{'ZINCRBY', 'points', -30, 'old'}, {'ZINCRBY', 'points', 30, 'new'}}
      LUA
      @show points race
      @step B
      ZMSCORE points old new
    predict:
      - 100, 0
      - 70, 0
      - 70, 30
    after:
      en: A sees `{{70, 0|reply}}`, and 30 points are nowhere. A pipeline is only a way of sending. It can arrive in pieces, with other clients served in between, and a crash can cut it short.
      ko: A에게는 `{{70, 0|reply}}`이 보입니다. 30점이 어디에도 없습니다. 파이프라인은 보내는 방법일 뿐입니다. 여러 조각으로 나뉘어 도착할 수 있고, 그 사이에 다른 클라이언트의 명령이 실행되며, 클라이언트가 죽으면 중간에 끊기기도 합니다.
  - text:
      en: Let B finish. For both one trip and all-or-nothing, put a transaction inside the pipeline. Outside a program, the lines between `@pipeline` and `@end` travel together.
      ko: B를 마저 끝냅니다. 왕복 한 번과 원자성을 모두 얻으려면 파이프라인 안에 트랜잭션을 넣습니다. 프로그램 밖에서는 `@pipeline`과 `@end` 사이의 줄이 한꺼번에 전송됩니다.
    run: |
      @finish B
      @pipeline
      MULTI
      ZINCRBY points -30 old
      ZINCRBY points 30 new
      EXEC
      @end
    after:
      en: The scores went to `{{40, 60|ZMSCORE points old new}}` in one move, at `EXEC`. Plain additions to a ranking don’t need this, as their order does not matter. Use it when commands make sense only together.
      ko: 점수는 `EXEC`에서 단번에 `{{40, 60|ZMSCORE points old new}}`이 되었습니다. 랭킹에 점수를 더하기만 할 때는 순서가 상관없으므로 이렇게까지 할 필요가 없습니다. 여러 명령이 함께 실행되어야만 의미가 있을 때 쓰세요.
exercises:
  - id: one-trip
    title:
      en: Three scores, one trip
      ko: 점수 셋을 왕복 한 번에
    task:
      en: In the sorted set `ranking`, add 5 points to `product:1`, 2 to `product:2` and 9 to `product:3`, in one round trip.
      ko: 정렬 집합 `ranking`에서 `product:1`에 5점, `product:2`에 2점, `product:3`에 9점을 왕복 한 번으로 더하세요.
    setup: '@repeat 1..5 ZADD ranking ${rand(1,99)} product:${i}'
    checks:
      - keys: '*'
      - budget:
          roundTrips: 1
    hints:
      - en: '`ZINCRBY` takes only one member, so you need three commands that travel together.'
        ko: '`ZINCRBY`는 멤버를 하나만 받으므로 명령 세 개를 한꺼번에 보내야 합니다.'
      - en: Put them between `@pipeline` and `@end`.
        ko: 세 명령을 `@pipeline`과 `@end` 사이에 넣으세요.
    solution: |
      @pipeline
      ZINCRBY ranking 5 product:1
      ZINCRBY ranking 2 product:2
      ZINCRBY ranking 9 product:3
      @end
    right:
      - EVAL "for i, points in ipairs(ARGV) do redis.call('ZINCRBY', KEYS[1], points, 'product:' .. i) end" 1 ranking 5 2 9
    wrong:
      - |
        MULTI
        ZINCRBY ranking 5 product:1
        ZINCRBY ranking 2 product:2
        ZINCRBY ranking 9 product:3
        EXEC
      - ZADD ranking 5 product:1 2 product:2 9 product:3
  - id: merge
    title:
      en: Move points safely
      ko: 점수 안전하게 옮기기
    task:
      en: In `ranking`, move `${points}` points from the member `old` to the member `new`, in one round trip. Two clients will run your answer at once, and either may crash at any point. The sum of the two scores must stay the same.
      ko: '`ranking`에서 멤버 `old`의 점수 `${points}`점을 멤버 `new`로 왕복 한 번에 옮기세요. 클라이언트 둘이 답을 동시에 실행하며, 어느 쪽이든 도중에 죽을 수 있습니다. 두 점수의 합은 변하면 안 됩니다.'
    setup: |
      ZADD ranking 600 old 400 new
      @repeat 1..1 SET pick ${rand(10,99)}
      @let pick = GETDEL pick
      @set points ${pick}
    checks:
      - keys: '*'
      - budget:
          roundTrips: 1
      - race: |
          local sum = redis.call('ZSCORE', 'ranking', 'old') + redis.call('ZSCORE', 'ranking', 'new')
          return sum == 1000 or 'old + new = ' .. sum .. ' ≠ 1000'
        crash: true
    hints:
      - en: A pipeline alone can be cut short, and a transaction alone makes a trip for each line.
        ko: 파이프라인만 쓰면 중간에 끊길 수 있고, 트랜잭션만 쓰면 줄마다 왕복이 생깁니다.
      - en: Use both, as step 6 did. To take points away, write `-${points}`.
        ko: 6단계처럼 둘을 함께 쓰세요. 점수를 뺄 때는 `-${points}`라고 적습니다.
    solution: |
      @pipeline
      MULTI
      ZINCRBY ranking -${points} old
      ZINCRBY ranking ${points} new
      EXEC
      @end
    right:
      - EVAL "redis.call('ZINCRBY', KEYS[1], -ARGV[1], 'old') redis.call('ZINCRBY', KEYS[1], ARGV[1], 'new')" 1 ranking ${points}
      - |
        @program A <<LUA
        pipeline{{'MULTI'}, {'ZINCRBY', 'ranking', -points, 'old'}, {'ZINCRBY', 'ranking', points, 'new'}, {'EXEC'}}
        LUA
    wrong:
      - |
        @pipeline
        ZINCRBY ranking -${points} old
        ZINCRBY ranking ${points} new
        @end
  - id: two-streams
    title:
      en: Views and orders together
      ko: 조회와 주문을 한꺼번에
    task:
      en: The lists `views` and `orders` hold events for ten products, each event a name such as `product:3`. Add 1 point to `ranking` for each view, and 7 for each order. Leave the lists as they are. You have three round trips and 15 commands. Do the summing in the application, without `EVAL`.
      ko: 리스트 `views`와 `orders`에 상품 열 가지의 이벤트가 `product:3` 같은 이름으로 들어 있습니다. 조회 하나에 1점, 주문 하나에 7점씩 `ranking`에 더하세요. 리스트는 그대로 둡니다. 왕복은 세 번, 명령은 15개까지이며, 합산은 `EVAL` 없이 애플리케이션에서 하세요.
    setup: |
      @repeat 1..10 ZADD ranking ${rand(1,99)} product:${i}
      @repeat 1..300 RPUSH views product:${rand(1,10)}
      @repeat 1..40 RPUSH orders product:${rand(1,10)}
    checks:
      - keys: '*'
      - budget:
          roundTrips: 3
          commands: 15
      - forbid:
          - EVAL
          - EVALSHA
    hints:
      - en: Start from the program of step 4. You have two trips to read, and one to write.
        ko: 4단계의 프로그램에서 출발하세요. 읽는 데 두 번, 쓰는 데 한 번 왕복할 수 있습니다.
      - en: Go through both lists into the same `sums`, adding 1 in the first loop and 7 in the second.
        ko: 두 리스트를 같은 `sums`에 합산하세요. 첫 반복문에서는 1을, 두 번째에서는 7을 더합니다.
    solution: |
      @program A <<LUA
      local sums, commands = {}, {}
      for _, product in ipairs(redis.call('LRANGE', 'views', 0, -1)) do
        sums[product] = (sums[product] or 0) + 1
      end
      for _, product in ipairs(redis.call('LRANGE', 'orders', 0, -1)) do
        sums[product] = (sums[product] or 0) + 7
      end
      for product, sum in pairs(sums) do
        table.insert(commands, {'ZINCRBY', 'ranking', sum, product})
      end
      pipeline(commands)
      LUA
    right:
      - |
        @program loader <<LUA
        local lists = pipeline{{'LRANGE', 'views', 0, -1}, {'LRANGE', 'orders', 0, -1}}
        local sums, add = {}, {'ZADD', 'batch'}
        for list, weight in ipairs{1, 7} do
          for _, product in ipairs(lists[list]) do sums[product] = (sums[product] or 0) + weight end
        end
        for product, sum in pairs(sums) do
          table.insert(add, sum)
          table.insert(add, product)
        end
        pipeline{add, {'ZUNIONSTORE', 'ranking', 2, 'ranking', 'batch'}, {'DEL', 'batch'}}
        LUA
    wrong:
      - |
        @program A <<LUA
        local commands = {}
        for list, weight in pairs{views = 1, orders = 7} do
          for _, product in ipairs(redis.call('LRANGE', list, 0, -1)) do
            table.insert(commands, {'ZINCRBY', 'ranking', weight, product})
          end
        end
        pipeline(commands)
        LUA
      - |
        EVAL <<LUA 3 ranking views orders
        for list, weight in ipairs{1, 7} do
          for _, product in ipairs(redis.call('LRANGE', KEYS[list + 1], 0, -1)) do
            redis.call('ZINCRBY', KEYS[1], weight, product)
          end
        end
        LUA
