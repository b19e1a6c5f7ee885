keyglass: 1
id: hash-or-keys
title:
  en: One hash, or many keys?
  ko: 해시 하나로, 아니면 키 여러 개로?
text:
  en: A user has a name, an age and a role. You can give each a key of its own, or make them the fields of one hash. Let’s weigh both, in memory and on the network.
  ko: 사용자에게 이름, 나이, 역할이 있습니다. 각각을 키로 둘 수도 있고 해시 하나의 필드로 묶을 수도 있습니다. 메모리와 네트워크 양쪽에서 둘을 재어 봅니다.
steps:
  - text:
      en: First, a key for each fact. `MEMORY USAGE` tells you what a key takes, with its name and its header.
      ko: 먼저 항목마다 키를 하나씩 둡니다. `MEMORY USAGE`는 이름과 헤더까지 포함해 키가 차지하는 메모리를 알려 줍니다.
    run: |
      MSET user:1:name Mina user:1:age 25 user:1:role admin
      MEMORY USAGE user:1:name
    after:
      en: They take {{40|reply}}, {{32|MEMORY USAGE user:1:age}} and {{40|MEMORY USAGE user:1:role}} bytes. Look at how little of the picture is the value. Each key also needs a place in the table of all keys.
      ko: 각각 {{40|reply}}, {{32|MEMORY USAGE user:1:age}}, {{40|MEMORY USAGE user:1:role}}바이트입니다. 그림에서 값이 차지하는 부분이 얼마나 작은지 보세요. 게다가 키마다 전체 키 테이블의 자리도 하나씩 필요합니다.
  - text:
      en: Now the same facts as one hash.
      ko: 이번에는 같은 내용을 해시 하나에 담습니다.
    run: |
      HSET user:2 name Mina age 25 role admin
    after:
      en: All three fit in {{71|MEMORY USAGE user:2}} bytes. The name and the header are paid for once, and the fields lie end to end in a `{{listpack|OBJECT ENCODING user:2}}`. One `DEL` or one `EXPIRE` covers the whole user.
      ko: 셋을 합쳐 {{71|MEMORY USAGE user:2}}바이트입니다. 이름과 헤더 비용은 한 번만 내고, 필드는 `{{listpack|OBJECT ENCODING user:2}}` 안에 빈틈없이 이어집니다. `DEL`이나 `EXPIRE` 한 번이 사용자 전체에 적용됩니다.
  - text:
      en: You can change one field and leave the rest alone. What does `HSET` answer here?
      ko: 다른 필드는 그대로 두고 하나만 고칠 수 있습니다. 이때 `HSET`은 뭐라고 답할까요?
    run: |
      HSET user:2 role editor
    predict:
      - OK
      - '1'
      - '0'
      - '3'
    after:
      en: 'It answers {{0|reply}}, and that is no failure: it counts only new fields. The role is now `{{editor|HGET user:2 role}}`.'
      ko: 응답은 {{0|reply}}이지만 실패가 아닙니다. 새로 생긴 필드만 세기 때문입니다. 역할은 `{{editor|HGET user:2 role}}` 값으로 바뀌었습니다.
  - text:
      en: The user writes a few words about herself, and we read everything with `HGETALL`. Watch the shape of the hash.
      ko: 사용자가 자기소개를 적었고, 우리는 `HGETALL`로 전부 읽습니다. 해시의 모양을 지켜보세요.
    run: |
      HSET user:2 bio "I run the book club on Tuesdays, and I am always looking for a good mystery to read next."
      HGETALL user:2
    after:
      en: One long value made it a `{{hashtable|OBJECT ENCODING user:2}}` of {{355|MEMORY USAGE user:2}} bytes. The replies came to {{172|cost.bytesReceived}} bytes.
      ko: 긴 값 하나 때문에 {{355|MEMORY USAGE user:2}}바이트짜리 `{{hashtable|OBJECT ENCODING user:2}}` 구조가 되었습니다. 응답은 모두 {{172|cost.bytesReceived}}바이트였습니다.
  - text:
      en: Most pages need only a field or two. `HMGET` fetches just those, in the order that you ask.
      ko: 화면 대부분은 필드 한두 개만 필요합니다. `HMGET`은 요청한 필드만 요청한 순서대로 가져옵니다.
    run: |
      HMGET user:2 name role
    after:
      en: Only {{26|cost.bytesReceived}} bytes came back. Ask for what you need.
      ko: 돌아온 것은 {{26|cost.bytesReceived}}바이트뿐입니다. 필요한 것만 요청하세요.
  - text:
      en: 'You can mix the two ways: small facts in the hash, and the long text in a key of its own. Let’s move it out. What is the hash’s encoding afterwards?'
      ko: 두 방식을 섞을 수도 있습니다. 작은 항목은 해시에, 긴 글은 별도의 키에 둡니다. 긴 글을 옮기고 나면 해시의 인코딩은 무엇일까요?
    run: |
      @let bio = HGET user:2 bio
      SET user:2:bio ${bio}
      HDEL user:2 bio
      OBJECT ENCODING user:2
    predict:
      - listpack
      - hashtable
    after:
      en: It is still a `{{hashtable|reply}}`. Removing fields never turns a hash back. To make it compact again, delete it and write it anew.
      ko: 여전히 `{{hashtable|reply}}`입니다. 필드를 지워도 해시는 원래 구조로 돌아가지 않습니다. 다시 작게 만들려면 지우고 새로 써야 합니다.
exercises:
  - id: two-fields
    title:
      en: Only what the page needs
      ko: 화면에 필요한 것만
    task:
      en: Read the fields `name` and `role` of the hash `user:${id}`, in that order, in one reply. At most 300 bytes may travel.
      ko: '`user:${id}` 해시의 `name`과 `role` 필드를 이 순서대로 응답 하나로 읽으세요. 오가는 데이터는 300바이트 이하여야 합니다.'
    setup: |
      @repeat 1..1 SET pick ${rand(1,99)}
      @let id = GETDEL pick
      @repeat 1..1 HSET user:${id} name guest-${rand(100,999)} role level-${rand(1,9)}
      @repeat 1..40 HSET user:${id} setting:${i} ${rand(1000,9999)}
    checks:
      - reply: exact
      - budget:
          bytes: 300
    hints:
      - en: '`HGETALL` would send all the user’s settings too.'
        ko: '`HGETALL`은 사용자의 설정까지 모두 보냅니다.'
      - en: '`HMGET` takes the key, and then the fields.'
        ko: '`HMGET`은 키 다음에 필드들을 받습니다.'
    solution: HMGET user:${id} name role
    right:
      - |
        MULTI
        HGET user:${id} name
        HGET user:${id} role
        EXEC
    wrong:
      - HGETALL user:${id}
  - id: fold
    title:
      en: Fold keys into hashes
      ko: 키를 해시로 묶기
    task:
      en: Users 1 to 20 each have the string keys `user:N:name` and `user:N:age`. Replace them with hashes `user:N` that have the fields `name` and `age`. The old keys must go, so that no memory is added.
      ko: 1번부터 20번 사용자에게 `user:N:name`, `user:N:age` 문자열 키가 있습니다. 이를 `name`, `age` 필드를 가진 `user:N` 해시로 바꾸세요. 메모리가 늘지 않도록 옛 키는 지워야 합니다.
    setup: |
      @repeat 1..20 MSET user:${i}:name guest-${rand(100,999)} user:${i}:age ${rand(18,80)}
    checks:
      - budget:
          memory: 0
      - keys: '*'
    hints:
      - en: Write a `@program`. In Lua, `for n = 1, 20 do … end` counts, and `'user:' .. n` makes a name.
        ko: "`@program`을 작성하세요. Lua에서는 `for n = 1, 20 do … end`로 수를 세고 `'user:' .. n`으로 이름을 만듭니다."
      - en: '`GETDEL` reads a string and deletes it. Pass what it returns to `HSET`.'
        ko: '`GETDEL`은 문자열을 읽고 지웁니다. 그 반환값을 `HSET`에 넘기세요.'
    solution: |
      @program A <<LUA
      for n = 1, 20 do
        local key = 'user:' .. n
        local name = redis.call('GETDEL', key .. ':name')
        local age = redis.call('GETDEL', key .. ':age')
        redis.call('HSET', key, 'name', name, 'age', age)
      end
      LUA
    right:
      - |
        EVAL <<LUA 0
        for _, key in ipairs(redis.call('KEYS', 'user:*')) do
          local hash, field = key:match('(.*):(.*)')
          redis.call('HSET', hash, field, redis.call('GET', key))
          redis.call('DEL', key)
        end
        LUA
    wrong:
      - |
        @program A <<LUA
        for n = 1, 20 do
          local key = 'user:' .. n
          redis.call('HSET', key, 'name', redis.call('GET', key .. ':name'), 'age', redis.call('GET', key .. ':age'))
        end
        LUA
  - id: slim
    title:
      en: Make it compact again
      ko: 다시 작게 만들기
    task:
      en: The hash `user:5` has the fields `name`, `role` and a long `bio`. Move the `bio` to the string key `user:5:bio`. Leave `user:5` with its other two fields, encoded as a `listpack`, and leave no other key.
      ko: '`user:5` 해시에 `name`, `role`과 긴 `bio` 필드가 있습니다. `bio`를 `user:5:bio` 문자열 키로 옮기세요. `user:5`에는 나머지 두 필드만 남아야 하고 인코딩은 `listpack`이어야 합니다. 다른 키는 남기지 마세요.'
    setup: |
      @repeat 1..1 HSET user:5 name guest-${rand(100,999)} role level-${rand(1,9)} bio "I have walked ${rand(100,999)} kilometres of the coast so far, and I mean to walk the rest of it."
    checks:
      - keys: '*'
      - encoding: user:5
    hints:
      - en: '`HDEL` alone leaves a hash table behind.'
        ko: '`HDEL`만으로는 해시 테이블이 그대로 남습니다.'
      - en: Keep each field in a name, as in `@let role = HGET user:5 role`. Then delete the hash and write it again.
        ko: '`@let role = HGET user:5 role`처럼 필드를 하나씩 이름에 담아 둔 뒤, 해시를 지우고 다시 쓰세요.'
    solution: |
      @let name = HGET user:5 name
      @let role = HGET user:5 role
      @let bio = HGET user:5 bio
      SET user:5:bio ${bio}
      DEL user:5
      HSET user:5 name ${name} role ${role}
    right:
      - |
        @program A <<LUA
        local user = redis.call('HMGET', 'user:5', 'name', 'role', 'bio')
        redis.call('HSET', 'new', 'name', user[1], 'role', user[2])
        redis.call('SET', 'user:5:bio', user[3])
        redis.call('RENAME', 'new', 'user:5')
        LUA
    wrong:
      - |
        @let bio = HGET user:5 bio
        SET user:5:bio ${bio}
        HDEL user:5 bio
