keyglass: 1
id: field-ttls
title:
  en: Fields that expire
  ko: 만료되는 필드
text:
  en: A user’s name should stay, but her sign-in code should last only a minute. There is an old way to arrange that, and a new one. You will meet both in real code.
  ko: 사용자의 이름은 남아야 하지만 로그인 인증 코드는 1분만 살아야 합니다. 여기에는 옛 방법과 새 방법이 있고, 실제 코드에서는 둘 다 만나게 됩니다.
steps:
  - text:
      en: '`EXPIRE` gives a key a time to live, or TTL. Try it on a hash that holds both the name and the code.'
      ko: '`EXPIRE`는 키에 남은 수명, 곧 TTL을 줍니다. 이름과 코드가 함께 든 해시에 써 봅니다.'
    run: |
      HSET user:1 name Mina code 4821
      EXPIRE user:1 60
      @wait 61s
      HGET user:1 name
    after:
      en: The name is `{{(nil)|reply}}` too. The TTL belongs to the key, and all its fields go with it.
      ko: 이름까지 `{{(nil)|reply}}`입니다. TTL은 키의 것이어서 필드가 모두 함께 사라집니다.
  - text:
      en: The old way is to move whatever is short-lived into a key of its own. It works on every version of Redis.
      ko: 옛 방법은 수명이 짧은 값만 별도의 키로 빼는 것입니다. 어느 버전의 Redis에서나 통합니다.
    run: |
      HSET user:2 name Joon
      SET user:2:code 7733 EX 60
      @wait 61s
      GET user:2:code
    after:
      en: The code is `{{(nil)|reply}}`, and `{{Joon|HGET user:2 name}}` is still there. The price is a second key to name, read and delete.
      ko: 코드는 `{{(nil)|reply}}`이고 이름 `{{Joon|HGET user:2 name}}`은 남았습니다. 대신 이름 짓고, 읽고, 지워야 할 키가 하나 늘었습니다.
  - text:
      en: You will often hear that a hash’s fields can’t expire. Let’s test that. `FIELDS 1` says how many field names follow. Which fields are left a minute later?
      ko: 해시의 필드는 만료시킬 수 없다는 말을 흔히 듣습니다. 정말인지 확인해 봅시다. `FIELDS 1`은 뒤따르는 필드 이름의 개수입니다. 1분 뒤에는 어떤 필드가 남을까요?
    run: |
      HSET user:3 name Sora code 9050
      HEXPIRE user:3 60 FIELDS 1 code
      @wait 61s
      HKEYS user:3
    predict:
      - name, code
      - name
      - (empty)
    after:
      en: Only `{{name|reply}}` is left. The belief was true until Redis 7.4 brought `HEXPIRE`, so check your server’s version before you rely on it.
      ko: '`{{name|reply}}` 필드만 남았습니다. Redis 7.4에 `HEXPIRE`가 생기기 전까지는 맞는 말이었으니, 쓰기 전에 서버 버전을 확인하세요.'
  - text:
      en: Where is the deadline kept? `HSETEX`, from Redis 8.0, writes a field and its TTL at once, and `HTTL` reads the TTL. Look at the entries of each field.
      ko: 만료 시각은 어디에 저장될까요? Redis 8.0의 `HSETEX`는 필드와 TTL을 한 번에 쓰고, `HTTL`은 그 TTL을 읽습니다. 필드마다 엔트리가 몇 개인지 보세요.
    run: |
      HSET user:4 name Hana
      HSETEX user:4 EX 60 FIELDS 1 code 1188
      HTTL user:4 FIELDS 1 code
    after:
      en: The code has {{60|reply}} seconds. The encoding is now `{{listpackex|OBJECT ENCODING user:4}}`, in which every field has a third entry for its deadline. The key’s own TTL is {{-1|TTL user:4}}, which means none.
      ko: 코드의 수명은 {{60|reply}}초입니다. 인코딩은 `{{listpackex|OBJECT ENCODING user:4}}`로 바뀌어, 모든 필드에 만료 시각을 담는 세 번째 엔트리가 생겼습니다. 키 자체의 TTL은 {{-1|TTL user:4}}, 곧 없습니다.
  - text:
      en: Twenty seconds later we replace the code with a plain `HSET`. What is its TTL then?
      ko: 20초 뒤에 평범한 `HSET`으로 코드를 바꿉니다. 그러면 TTL은 얼마일까요?
    run: |
      @wait 20s
      HSET user:4 code 2299
      HTTL user:4 FIELDS 1 code
    predict:
      - '60'
      - '40'
      - '-1'
    after:
      en: 'It is {{-1|reply}}: this code would last for ever. Overwriting a field drops its TTL, just as `SET` drops a key’s. To keep the deadline, use `HSETEX` with `KEEPTTL` in place of `EX 60`.'
      ko: '{{-1|reply}}입니다. 이 코드는 영원히 남습니다. `SET`이 키의 TTL을 없애듯 필드를 덮어쓰면 그 TTL도 사라집니다. 만료 시각을 지키려면 `HSETEX`에 `EX 60` 대신 `KEEPTTL`을 줍니다.'
exercises:
  - id: old-way
    title:
      en: For an older server
      ko: 옛 서버에서
    task:
      en: The hash `user:7` has a field `token`. Move it out of the hash to the string key `user:7:token`, which must expire in 600 seconds. The hash itself must not expire.
      ko: '`user:7` 해시에 `token` 필드가 있습니다. 이를 해시에서 빼내 600초 뒤에 만료되는 `user:7:token` 문자열 키로 옮기세요. 해시 자체는 만료되면 안 됩니다.'
    setup: |
      @repeat 1..1 HSET user:7 name Mina token t-${rand(1000,9999)}
    checks:
      - keys: '*'
      - ttl: '*'
    hints:
      - en: Read the token into a name with `@let token = HGET user:7 token`.
        ko: '`@let token = HGET user:7 token`으로 토큰을 이름에 담으세요.'
      - en: '`SET … EX 600` writes the new key, and `HDEL` removes the field.'
        ko: '`SET … EX 600`으로 새 키를 쓰고 `HDEL`로 필드를 지웁니다.'
    solution: |
      @let token = HGET user:7 token
      SET user:7:token ${token} EX 600
      HDEL user:7 token
    right:
      - EVAL "redis.call('SETEX', KEYS[2], 600, redis.call('HGETDEL', KEYS[1], 'FIELDS', 1, 'token')[1])" 2 user:7 user:7:token
    wrong:
      - |
        @let token = HGET user:7 token
        SET user:7:token ${token}
        HDEL user:7 token
  - id: new-way
    title:
      en: Two fields, two lifetimes
      ko: 필드 둘, 수명 둘
    task:
      en: In the hash `user:${id}`, make the field `code` expire in 60 seconds and the field `token` in 600. The field `name` must stay for good.
      ko: '`user:${id}` 해시에서 `code` 필드는 60초 뒤에, `token` 필드는 600초 뒤에 만료되게 하세요. `name` 필드는 계속 남아야 합니다.'
    setup: |
      @repeat 1..1 SET pick ${rand(1,99)}
      @let id = GETDEL pick
      @repeat 1..1 HSET user:${id} name Joon code ${rand(1000,9999)} token t-${rand(1000,9999)}
    checks:
      - keys: '*'
      - probe: |
          HTTL user:${id} FIELDS 3 name code token
        about:
          en: The TTLs of name, code and token, where -1 is none
          ko: name, code, token의 TTL(-1은 없음)
      - probe: |
          @wait 601s
          HGETALL user:${id}
        about:
          en: What is left of the hash after 601 seconds
          ko: 601초 뒤에 해시에 남은 것
      - ttl: '*'
    hints:
      - en: '`EXPIRE` would take the name too. Use the command for fields, once for each lifetime.'
        ko: '`EXPIRE`는 이름까지 지웁니다. 필드용 명령을 수명마다 한 번씩 쓰세요.'
      - en: The form is `HEXPIRE key seconds FIELDS 1 field`.
        ko: 형식은 `HEXPIRE 키 초 FIELDS 1 필드`입니다.
    solution: |
      HEXPIRE user:${id} 60 FIELDS 1 code
      HEXPIRE user:${id} 600 FIELDS 1 token
    right:
      - |
        HGETEX user:${id} EX 600 FIELDS 2 code token
        HPEXPIRE user:${id} 60000 FIELDS 1 code
    wrong:
      - |
        HEXPIRE user:${id} 60 FIELDS 1 code
        EXPIRE user:${id} 600
  - id: same-deadline
    title:
      en: A new code, the same deadline
      ko: 코드는 새로, 만료 시각은 그대로
    task:
      en: The field `code` of `user:7` has some time left. Replace its value with `${code}`, so that it still expires at the same moment.
      ko: '`user:7`의 `code` 필드에 수명이 얼마간 남아 있습니다. 만료 시각은 그대로 두고 값만 `${code}` 값으로 바꾸세요.'
    setup: |
      HSET user:7 name Sora code 0000
      @repeat 1..1 HEXPIRE user:7 ${rand(20,200)} FIELDS 1 code
      @repeat 1..1 SET pick ${rand(1000,9999)}
      @let code = GETDEL pick
    checks:
      - keys: '*'
      - ttl: '*'
      - probe: |
          HTTL user:7 FIELDS 2 name code
        about:
          en: The TTLs of name and code, where -1 is none
          ko: name과 code의 TTL(-1은 없음)
    hints:
      - en: '`HSET` would drop the deadline, and the time left differs on each run.'
        ko: '`HSET`은 만료 시각을 없애고, 남은 시간은 실행할 때마다 다릅니다.'
      - en: '`HSETEX` has an option that keeps the TTL. It goes before `FIELDS`.'
        ko: '`HSETEX`에는 TTL을 유지하는 옵션이 있습니다. `FIELDS` 앞에 씁니다.'
    solution: HSETEX user:7 KEEPTTL FIELDS 1 code ${code}
    right:
      - |
        @program A <<LUA
        local left = redis.call('HTTL', 'user:7', 'FIELDS', 1, 'code')[1]
        redis.call('HSET', 'user:7', 'code', code)
        redis.call('HEXPIRE', 'user:7', left, 'FIELDS', 1, 'code')
        LUA
    wrong:
      - HSET user:7 code ${code}
      - HSETEX user:7 EX 60 FIELDS 1 code ${code}
