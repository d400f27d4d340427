SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA emerald_skulls;
CREATE FUNCTION emerald_skulls.roll_back_unless(fitted boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
    BEGIN IF NOT fitted THEN RAISE 'a write does not follow on from its log'; END IF; END $$;
CREATE TABLE emerald_skulls.bot_records (
    profile text NOT NULL,
    bot text NOT NULL,
    games integer NOT NULL,
    won integer NOT NULL,
    lost integer NOT NULL
);
CREATE TABLE emerald_skulls.club_games (
    game text NOT NULL,
    club text NOT NULL,
    season integer NOT NULL,
    ended_at double precision NOT NULL,
    house_rules boolean NOT NULL,
    struck boolean DEFAULT false NOT NULL
);
CREATE TABLE emerald_skulls.club_members (
    club text NOT NULL,
    profile text NOT NULL,
    number integer NOT NULL,
    state text NOT NULL,
    since double precision NOT NULL,
    CONSTRAINT club_members_state_check CHECK ((state = ANY (ARRAY['member'::text, 'left'::text, 'removed'::text])))
);
CREATE TABLE emerald_skulls.club_places (
    game text NOT NULL,
    seat integer NOT NULL,
    member integer NOT NULL,
    place integer NOT NULL
);
CREATE TABLE emerald_skulls.club_seasons (
    club text NOT NULL,
    season integer NOT NULL,
    started_at double precision NOT NULL,
    strikes integer DEFAULT 0 NOT NULL,
    covered integer DEFAULT 0 NOT NULL,
    last_ended double precision DEFAULT 0 NOT NULL,
    last_game text DEFAULT ''::text NOT NULL,
    standings text
);
CREATE TABLE emerald_skulls.club_seats (
    code text NOT NULL,
    seat integer NOT NULL,
    member integer NOT NULL
);
CREATE TABLE emerald_skulls.club_tables (
    code text NOT NULL,
    club text NOT NULL
);
CREATE TABLE emerald_skulls.clubs (
    id text NOT NULL,
    secret text NOT NULL,
    name text NOT NULL,
    founder text,
    season integer NOT NULL,
    last_number integer NOT NULL,
    used_at double precision NOT NULL
);
CREATE TABLE emerald_skulls.daily_days (
    day text NOT NULL,
    seed text NOT NULL,
    ends_at double precision NOT NULL,
    master_gears integer
);
CREATE TABLE emerald_skulls.daily_games (
    day text NOT NULL,
    profile text,
    code text,
    gears integer,
    ended_at double precision,
    counted boolean DEFAULT false NOT NULL
);
CREATE TABLE emerald_skulls.daily_scores (
    day text NOT NULL,
    gears integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE emerald_skulls.entries (
    code text NOT NULL,
    seq integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE emerald_skulls.friend_records (
    profile text NOT NULL,
    friend text NOT NULL,
    games integer NOT NULL,
    won integer NOT NULL,
    lost integer NOT NULL
);
CREATE TABLE emerald_skulls.given_up (
    profile text NOT NULL,
    code text NOT NULL,
    given_up_at double precision NOT NULL
);
CREATE TABLE emerald_skulls.leases (
    id text NOT NULL,
    until timestamp with time zone NOT NULL
);
CREATE TABLE emerald_skulls.listings (
    code text NOT NULL,
    game text NOT NULL,
    stage text NOT NULL,
    listed text NOT NULL
);
CREATE TABLE emerald_skulls.night_present (
    club text NOT NULL,
    night integer NOT NULL,
    member integer NOT NULL,
    since double precision NOT NULL
);
CREATE TABLE emerald_skulls.night_rounds (
    club text NOT NULL,
    night integer NOT NULL,
    round integer NOT NULL,
    seating text NOT NULL,
    retry_key text NOT NULL
);
CREATE TABLE emerald_skulls.night_tables (
    club text NOT NULL,
    night integer NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    code text NOT NULL,
    game text NOT NULL,
    closed_places text
);
CREATE TABLE emerald_skulls.nights (
    club text NOT NULL,
    night integer NOT NULL,
    length text NOT NULL,
    open_until double precision NOT NULL
);
CREATE TABLE emerald_skulls.profile_keys (
    hash text NOT NULL,
    profile text NOT NULL,
    used_at double precision NOT NULL
);
CREATE TABLE emerald_skulls.profile_totals (
    profile text NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    solo_games integer NOT NULL,
    solo_wins integer NOT NULL
);
CREATE TABLE emerald_skulls.profile_transfers (
    profile text NOT NULL,
    hash text NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE emerald_skulls.profiles (
    id text NOT NULL,
    name text NOT NULL,
    goblin integer NOT NULL,
    used_at double precision NOT NULL
);
CREATE TABLE emerald_skulls.results (
    game text NOT NULL,
    seat integer NOT NULL,
    code text NOT NULL,
    profile text,
    bot text,
    name text NOT NULL,
    players integer NOT NULL,
    gears integer NOT NULL,
    opposition integer,
    place integer NOT NULL,
    counted text NOT NULL,
    counted_place integer,
    rated_place integer,
    win double precision NOT NULL,
    reissued boolean NOT NULL,
    stood_in boolean NOT NULL,
    vacated boolean NOT NULL,
    house_rules boolean NOT NULL,
    ended_at double precision NOT NULL,
    occasion text,
    sat_at double precision,
    accuracy double precision,
    added boolean DEFAULT false NOT NULL
);
CREATE TABLE emerald_skulls.reviews_due (
    code text NOT NULL,
    game text NOT NULL,
    due double precision NOT NULL,
    tries integer NOT NULL
);
CREATE TABLE emerald_skulls.seats (
    code text NOT NULL,
    profile text NOT NULL,
    seat integer NOT NULL,
    game text NOT NULL,
    sat_at double precision NOT NULL,
    finished boolean DEFAULT false NOT NULL
);
CREATE TABLE emerald_skulls.solo_notes (
    profile text NOT NULL,
    id text NOT NULL,
    ended double precision NOT NULL,
    note text NOT NULL
);
CREATE TABLE emerald_skulls.tables (
    code text NOT NULL,
    seq integer NOT NULL,
    started boolean NOT NULL,
    written_at double precision NOT NULL,
    owner text
);
CREATE TABLE emerald_skulls.version (
    number integer NOT NULL
);
INSERT INTO emerald_skulls.entries VALUES ('3PH9V', 1, '{"crc":"c863b294","facts":[{"fact":"opened","code":"3PH9V","seed":"8fad34bbb0c1ed095fbf1b50cb0e48785a030d5af68dc1a4957cbb583c3c1e5a","language":"en"},{"fact":"configured","rules":{"extends":"literal"},"pace":"live"},{"fact":"joined","id":"p1","name":"\u5c0f\u660e","token":"c602bf555353f860761e1e21ce5c022ec344bdae7e233d3913bd726f73e44956"},{"fact":"host_changed","player":"p1"},{"fact":"joined","id":"p2","name":"Snaggle","bot":"casual"}]}');
INSERT INTO emerald_skulls.entries VALUES ('3PH9V', 2, '{"crc":"c3b957a1","facts":[{"fact":"joined","id":"p3","name":"Bo","token":"9980263ef97906316a6cdaa4949cb0a4606a6fbdd900aca36b1bef708e37ee86"}]}');
INSERT INTO emerald_skulls.entries VALUES ('4WDND', 1, '{"crc":"2ed1854d","facts":[{"fact":"opened","code":"4WDND","seed":"020a7c91e30725bb191818987340dec6040aff93923840de685e1e1d7b3d071a","language":"en"},{"fact":"configured","rules":{"extends":"standard"},"pace":"relaxed"},{"fact":"joined","id":"p1","name":"Ada","token":"14e4eb78138a07ff871b0ed96e1940ff18148a586b0866b9d50e5dd0c27c5017"},{"fact":"host_changed","player":"p1"}]}');
INSERT INTO emerald_skulls.entries VALUES ('4WDND', 2, '{"crc":"85bd94c2","facts":[{"fact":"joined","id":"p2","name":"Bo","token":"373815c4df4fdb5be839fa6180d71df0a145e429d9a5026735581295ce0d30e4"}]}');
INSERT INTO emerald_skulls.entries VALUES ('4WDND', 3, '{"crc":"1d6409c5","facts":[{"fact":"entropy_added","player":"p1","value":"0123456789abcdef"}],"command":["p1","c25"]}');
INSERT INTO emerald_skulls.entries VALUES ('4WDND', 4, '{"crc":"371f45a3","facts":[{"fact":"configured","first":"p1"}],"command":["p1","c26"]}');
INSERT INTO emerald_skulls.entries VALUES ('4WDND', 5, '{"crc":"b0d5e276","facts":[{"fact":"started","rules":"{\"extends\":\"standard\",\"title\":{\"en\":\"Standard\",\"zh\":\"\u901a\u884c\u89c4\u5219\"},\"about\":{\"en\":\"As the game is usually played: you may skip levels, and the pot holds 40 gears a player.\",\"zh\":\"\u5e38\u89c1\u7684\u73a9\u6cd5\uff1a\u53ef\u4ee5\u8df3\u5c42\u653e\u7f6e\uff0c\u9f7f\u8f6e\u6c60\u6309\u6bcf\u4eba 40 \u4e2a\u9f7f\u8f6e\u8ba1\u3002\"},\"skip_levels\":true,\"pot\":[80,80,120,160,200,240,280,320],\"tie_break\":\"token\",\"same_bet_twice\":true,\"cards\":[\"S1\",\"S2\",\"S3\",\"S4\"],\"faces\":[1,2,3,4,5,\"skull\"],\"prices\":[0,1,3,6,10],\"room\":[7,7,7,2,1],\"markers\":2,\"cube_supply\":24,\"tokens\":[1,5,10],\"pay\":{\"low\":[1,1,0,2,3],\"high\":[1,2,0,5,5],\"cubes\":[0,0,1,0,0]},\"jackpots\":{\"mad_nargash\":{\"name\":{\"en\":\"Mad Nargash\",\"zh\":\"\u75af\u72c2\u7eb3\u52a0\u4ec0\"},\"text\":{\"en\":\"Reach the gem with nothing but skulls\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\uff0c\u4e14\u5168\u662f\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"gem\",\"double\"],\"numbered\":{\"min\":0,\"max\":0}},\"gears\":5,\"per\":\"placed\"},\"grim_grin\":{\"name\":{\"en\":\"Grim Grin\",\"zh\":\"\u9f87\u7259\u72de\u7b11\"},\"text\":{\"en\":\"Run out with every die on the teeth\",\"zh\":\"\u7528\u5b8c\uff0c\u4e14\u9ab0\u5b50\u5168\u5728\u7259\u9f7f\u4e0a\"},\"when\":{\"endings\":[\"run\"],\"nose\":{\"min\":0,\"max\":0},\"eyes\":{\"min\":0,\"max\":0}},\"gears\":3,\"per\":\"numbered\"},\"emerald_skull\":{\"name\":{\"en\":\"Emerald Skull\",\"zh\":\"\u7fe1\u7fe0\u9ab7\u9ac5\"},\"text\":{\"en\":\"Double out with 3 teeth, 1 nose, 2 eyes\",\"zh\":\"\u53cc\u91cd\u51fa\u5c40\uff0c\u6070\u597d 3 \u7259 1 \u9f3b 2 \u773c\"},\"when\":{\"endings\":[\"double\"],\"teeth\":{\"min\":3,\"max\":3},\"nose\":{\"min\":1,\"max\":1},\"eyes\":{\"min\":2,\"max\":2}},\"gears\":30,\"per\":\"board\"}},\"bets\":{\"pick_n_bust\":{\"name\":{\"en\":\"Pick ''n'' Bust\",\"zh\":\"\u62a0\u9f3b\u7ffb\u8f66\"},\"text\":{\"en\":\"Bust after a nose pick\",\"zh\":\"\u6316\u8fc7\u9f3b\u5b54\u540e\u7206\u6389\"},\"when\":{\"endings\":[\"bust\"],\"picks\":{\"min\":1,\"max\":7}},\"pays\":[10,8,5]},\"mad_nargash\":{\"name\":{\"en\":\"Mad Nargash\",\"zh\":\"\u75af\u72c2\u7eb3\u52a0\u4ec0\"},\"text\":{\"en\":\"Reach the gem with nothing but skulls\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\uff0c\u4e14\u5168\u662f\u9ab7\u9ac5\u9762\"},\"jackpot\":\"mad_nargash\",\"pays\":[8,5,3]},\"grim_grin\":{\"name\":{\"en\":\"Grim Grin\",\"zh\":\"\u9f87\u7259\u72de\u7b11\"},\"text\":{\"en\":\"Run out with every die on the teeth\",\"zh\":\"\u7528\u5b8c\uff0c\u4e14\u9ab0\u5b50\u5168\u5728\u7259\u9f7f\u4e0a\"},\"jackpot\":\"grim_grin\",\"pays\":[5,3,2]},\"emerald_skull\":{\"name\":{\"en\":\"Emerald Skull\",\"zh\":\"\u7fe1\u7fe0\u9ab7\u9ac5\"},\"text\":{\"en\":\"Double out with 3 teeth, 1 nose, 2 eyes\",\"zh\":\"\u53cc\u91cd\u51fa\u5c40\uff0c\u6070\u597d 3 \u7259 1 \u9f3b 2 \u773c\"},\"jackpot\":\"emerald_skull\",\"pays\":[10,8,5]},\"busted_fowl\":{\"name\":{\"en\":\"Busted Fowl\",\"zh\":\"\u975e\u7206\u5373\u6002\"},\"text\":{\"en\":\"Bust, or chicken out\",\"zh\":\"\u7206\u6389\u6216\u9000\u7f29\"},\"when\":{\"endings\":[\"bust\",\"chicken\"]},\"pays\":[5,3,2]},\"final_jewel\":{\"name\":{\"en\":\"Final Jewel\",\"zh\":\"\u538b\u8f74\u5b9d\u77f3\"},\"text\":{\"en\":\"A die reaches the gem\",\"zh\":\"\u6709\u9ab0\u5b50\u767b\u4e0a\u5b9d\u77f3\u683c\"},\"when\":{\"endings\":[\"gem\",\"double\"]},\"pays\":[2,1]},\"empty_hands\":{\"name\":{\"en\":\"Empty Hands\",\"zh\":\"\u4e24\u624b\u7a7a\u7a7a\"},\"text\":{\"en\":\"Every die gets placed\",\"zh\":\"\u9ab0\u5b50\u5168\u90e8\u653e\u5b8c\"},\"when\":{\"endings\":[\"run\",\"double\"]},\"pays\":[2,1]},\"empty_n_shiny\":{\"name\":{\"en\":\"Empty ''n'' Shiny\",\"zh\":\"\u7a7a\u624b\u593a\u5b9d\"},\"text\":{\"en\":\"The last die lands on the gem\",\"zh\":\"\u6700\u540e\u4e00\u9897\u9ab0\u5b50\u767b\u4e0a\u5b9d\u77f3\u683c\"},\"when\":{\"endings\":[\"double\"]},\"pays\":[5,3,2]},\"wide_awake\":{\"name\":{\"en\":\"Wide Awake\",\"zh\":\"\u4e24\u773c\u653e\u5149\"},\"text\":{\"en\":\"Reach the gem with both eyes filled\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\uff0c\u4e14\u53cc\u773c\u653e\u6ee1\"},\"when\":{\"endings\":[\"gem\",\"double\"],\"eyes\":{\"min\":2,\"max\":2}},\"pays\":[12,8,5]},\"honest_goblin\":{\"name\":{\"en\":\"Honest Goblin\",\"zh\":\"\u8001\u5b9e\u54e5\u5e03\u6797\"},\"text\":{\"en\":\"Double out without a skull\",\"zh\":\"\u53cc\u91cd\u51fa\u5c40\uff0c\u4e14\u6ca1\u6709\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"double\"],\"skulls\":{\"min\":0,\"max\":0}},\"pays\":[12,8,5]},\"bone_pile\":{\"name\":{\"en\":\"Bone Pile\",\"zh\":\"\u767d\u9aa8\u6210\u5806\"},\"text\":{\"en\":\"Double out with 3 or more skulls\",\"zh\":\"\u53cc\u91cd\u51fa\u5c40\uff0c\u4e14\u81f3\u5c11 3 \u4e2a\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"double\"],\"skulls\":{\"min\":3,\"max\":7}},\"pays\":[10,7,4]},\"one_note\":{\"name\":{\"en\":\"One Note\",\"zh\":\"\u6e05\u4e00\u8272\"},\"text\":{\"en\":\"Run out with all dice on one level\",\"zh\":\"\u7528\u5b8c\uff0c\u4e14\u9ab0\u5b50\u5168\u5728\u540c\u4e00\u5c42\"},\"when\":{\"endings\":[\"run\"],\"levels\":{\"min\":1,\"max\":1}},\"pays\":[12,8,5]},\"grand_tour\":{\"name\":{\"en\":\"Grand Tour\",\"zh\":\"\u6b65\u6b65\u9ad8\u5347\"},\"text\":{\"en\":\"No bust; dice on 4 or more levels\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u81f3\u5c11 4 \u5c42\u6709\u9ab0\u5b50\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"levels\":{\"min\":4,\"max\":7}},\"pays\":[12,8,5]},\"lucky_booger\":{\"name\":{\"en\":\"Lucky Booger\",\"zh\":\"\u5e78\u8fd0\u9f3b\u5c4e\"},\"text\":{\"en\":\"Double out after a nose pick\",\"zh\":\"\u6316\u8fc7\u9f3b\u5b54\u540e\u53cc\u91cd\u51fa\u5c40\"},\"when\":{\"endings\":[\"double\"],\"picks\":{\"min\":1,\"max\":7}},\"pays\":[10,7,4]},\"long_haul\":{\"name\":{\"en\":\"Long Haul\",\"zh\":\"\u6ee1\u8f7d\u800c\u5f52\"},\"text\":{\"en\":\"Every die placed, 6 or more of them\",\"zh\":\"\u9ab0\u5b50\u5168\u90e8\u653e\u5b8c\uff0c\u4e14\u81f3\u5c11 6 \u9897\"},\"when\":{\"endings\":[\"run\",\"double\"],\"placed\":{\"min\":6,\"max\":7}},\"pays\":[8,5,3]},\"gold_tooth\":{\"name\":{\"en\":\"Gold Tooth\",\"zh\":\"\u5927\u91d1\u7259\"},\"text\":{\"en\":\"Reach the gem with 2+ teeth, no nose or eyes\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\uff0c\u81f3\u5c11 2 \u7259\uff0c\u9f3b\u773c\u5168\u7a7a\"},\"when\":{\"endings\":[\"gem\",\"double\"],\"teeth\":{\"min\":2,\"max\":7},\"nose\":{\"min\":0,\"max\":0},\"eyes\":{\"min\":0,\"max\":0}},\"pays\":[10,7,4]},\"cyclops\":{\"name\":{\"en\":\"Cyclops\",\"zh\":\"\u72ec\u773c\u9f99\"},\"text\":{\"en\":\"No bust; exactly 1 eye filled\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u773c\u775b\u4e0a\u6070\u597d 1 \u9897\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"eyes\":{\"min\":1,\"max\":1}},\"pays\":[4,3,2]},\"stare_down\":{\"name\":{\"en\":\"Stare Down\",\"zh\":\"\u5927\u773c\u77aa\u5c0f\u773c\"},\"text\":{\"en\":\"No bust; both eyes filled\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u53cc\u773c\u653e\u6ee1\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"eyes\":{\"min\":2,\"max\":2}},\"pays\":[7,5,3]},\"stuffy_nose\":{\"name\":{\"en\":\"Stuffy Nose\",\"zh\":\"\u9f3b\u5b50\u5835\u4e86\"},\"text\":{\"en\":\"No bust; 3 or more on the nose\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u9f3b\u5b50\u4e0a\u81f3\u5c11 3 \u9897\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"nose\":{\"min\":3,\"max\":7}},\"pays\":[3,2]},\"clean_nose\":{\"name\":{\"en\":\"Clean Nose\",\"zh\":\"\u9f3b\u5b50\u901a\u4e86\"},\"text\":{\"en\":\"No bust; nothing on the nose\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u9f3b\u5b50\u4e0a\u6ca1\u6709\u9ab0\u5b50\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"nose\":{\"min\":0,\"max\":0}},\"pays\":[3,2]},\"toothless\":{\"name\":{\"en\":\"Toothless\",\"zh\":\"\u6ca1\u7259\u4f6c\"},\"text\":{\"en\":\"No bust; nothing on the teeth\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u7259\u9f7f\u4e0a\u6ca1\u6709\u9ab0\u5b50\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"teeth\":{\"min\":0,\"max\":0}},\"pays\":[2,1]},\"big_bite\":{\"name\":{\"en\":\"Big Bite\",\"zh\":\"\u8840\u76c6\u5927\u53e3\"},\"text\":{\"en\":\"No bust; 3 or more on the teeth\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u7259\u9f7f\u4e0a\u81f3\u5c11 3 \u9897\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"teeth\":{\"min\":3,\"max\":7}},\"pays\":[6,4,2]},\"no_bones\":{\"name\":{\"en\":\"No Bones\",\"zh\":\"\u4e0d\u89c1\u9aa8\u5934\"},\"text\":{\"en\":\"No bust; no skull placed\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u6ca1\u6709\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"skulls\":{\"min\":0,\"max\":0}},\"pays\":[6,4,2]},\"graveyard\":{\"name\":{\"en\":\"Graveyard\",\"zh\":\"\u4e71\u846c\u5c97\"},\"text\":{\"en\":\"No bust; 3 or more skulls placed\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u81f3\u5c11 3 \u4e2a\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"skulls\":{\"min\":3,\"max\":7}},\"pays\":[3,2]},\"flat_bust\":{\"name\":{\"en\":\"Flat Bust\",\"zh\":\"\u5f53\u573a\u7206\u6389\"},\"text\":{\"en\":\"The tumbler busts\",\"zh\":\"\u63b7\u9ab0\u624b\u7206\u6389\"},\"when\":{\"endings\":[\"bust\"]},\"pays\":[7,4,2]},\"early_bird\":{\"name\":{\"en\":\"Early Bird\",\"zh\":\"\u89c1\u597d\u5c31\u6536\"},\"text\":{\"en\":\"Chicken out, or gem out with dice left\",\"zh\":\"\u9000\u7f29\u6216\u5b9d\u77f3\u51fa\u5c40\"},\"when\":{\"endings\":[\"chicken\",\"gem\"]},\"pays\":[2,1]},\"plain_run\":{\"name\":{\"en\":\"Plain Run\",\"zh\":\"\u4e00\u9897\u4e0d\u5269\"},\"text\":{\"en\":\"Run out of dice below the gem\",\"zh\":\"\u7528\u5b8c\u9ab0\u5b50\uff0c\u672a\u767b\u5b9d\u77f3\u683c\"},\"when\":{\"endings\":[\"run\"]},\"pays\":[5,3,2]},\"plain_gem\":{\"name\":{\"en\":\"Plain Gem\",\"zh\":\"\u53ea\u53d6\u5b9d\u77f3\"},\"text\":{\"en\":\"Reach the gem with dice left\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\u65f6\u8fd8\u6709\u9ab0\u5b50\"},\"when\":{\"endings\":[\"gem\"]},\"pays\":[3,2]},\"hard_fall\":{\"name\":{\"en\":\"Hard Fall\",\"zh\":\"\u722c\u9ad8\u8dcc\u91cd\"},\"text\":{\"en\":\"Bust with 4 or more placed\",\"zh\":\"\u5df2\u653e\u81f3\u5c11 4 \u9897\u65f6\u7206\u6389\"},\"when\":{\"endings\":[\"bust\"],\"placed\":{\"min\":4,\"max\":7}},\"pays\":[12,8,5]},\"snatch\":{\"name\":{\"en\":\"Snatch\",\"zh\":\"\u987a\u624b\u7275\u7f8a\"},\"text\":{\"en\":\"Gem out with at most 2 placed\",\"zh\":\"\u5b9d\u77f3\u51fa\u5c40\uff0c\u4e14\u81f3\u591a\u653e\u4e86 2 \u9897\"},\"when\":{\"endings\":[\"gem\"],\"placed\":{\"min\":0,\"max\":2}},\"pays\":[10,7,4]},\"black_eye\":{\"name\":{\"en\":\"Black Eye\",\"zh\":\"\u718a\u732b\u773c\"},\"text\":{\"en\":\"Bust with a die on the eyes\",\"zh\":\"\u773c\u775b\u4e0a\u6709\u9ab0\u5b50\u65f6\u7206\u6389\"},\"when\":{\"endings\":[\"bust\"],\"eyes\":{\"min\":1,\"max\":7}},\"pays\":[10,7,4]},\"all_or_nothing\":{\"name\":{\"en\":\"All or Nothing\",\"zh\":\"\u5b64\u6ce8\u4e00\u63b7\"},\"text\":{\"en\":\"Bust, or double out\",\"zh\":\"\u7206\u6389\u6216\u53cc\u91cd\u51fa\u5c40\"},\"when\":{\"endings\":[\"bust\",\"double\"]},\"pays\":[3,2]}},\"betting_cards\":{\"S1\":{\"left\":\"pick_n_bust\",\"right\":\"mad_nargash\",\"set\":\"standard\",\"origin\":\"described\"},\"S2\":{\"left\":\"grim_grin\",\"right\":\"emerald_skull\",\"set\":\"standard\",\"origin\":\"described\"},\"S3\":{\"left\":\"busted_fowl\",\"right\":\"final_jewel\",\"set\":\"standard\",\"origin\":\"described\"},\"S4\":{\"left\":\"empty_hands\",\"right\":\"empty_n_shiny\",\"set\":\"standard\",\"origin\":\"described\"},\"J1\":{\"left\":\"wide_awake\",\"right\":\"honest_goblin\",\"set\":\"jackpots\",\"origin\":\"ours\"},\"J2\":{\"left\":\"bone_pile\",\"right\":\"one_note\",\"set\":\"jackpots\",\"origin\":\"ours\"},\"J3\":{\"left\":\"grand_tour\",\"right\":\"lucky_booger\",\"set\":\"jackpots\",\"origin\":\"ours\"},\"J4\":{\"left\":\"long_haul\",\"right\":\"gold_tooth\",\"set\":\"jackpots\",\"origin\":\"ours\"},\"D1\":{\"left\":\"cyclops\",\"right\":\"stare_down\",\"set\":\"dice\",\"origin\":\"ours\"},\"D2\":{\"left\":\"stuffy_nose\",\"right\":\"clean_nose\",\"set\":\"dice\",\"origin\":\"ours\"},\"D3\":{\"left\":\"toothless\",\"right\":\"big_bite\",\"set\":\"dice\",\"origin\":\"ours\"},\"D4\":{\"left\":\"no_bones\",\"right\":\"graveyard\",\"set\":\"dice\",\"origin\":\"ours\"},\"O1\":{\"left\":\"flat_bust\",\"right\":\"early_bird\",\"set\":\"outcomes\",\"origin\":\"ours\"},\"O2\":{\"left\":\"plain_run\",\"right\":\"plain_gem\",\"set\":\"outcomes\",\"origin\":\"ours\"},\"O3\":{\"left\":\"hard_fall\",\"right\":\"snatch\",\"set\":\"outcomes\",\"origin\":\"ours\"},\"O4\":{\"left\":\"black_eye\",\"right\":\"all_or_nothing\",\"set\":\"outcomes\",\"origin\":\"ours\"}},\"opposition\":{\"1\":{\"take\":3,\"markers\":[\"3L\",\"3R\",\"4L\",\"4R\"]},\"2\":{\"take\":4,\"markers\":[\"1L\",\"3L\",\"3L\",\"4L\"]},\"3\":{\"take\":3,\"markers\":[\"1R\",\"1R\",\"3R\",\"3R\"]},\"4\":{\"take\":4,\"markers\":[\"2L\",\"4L\",\"4L\",\"4R\"]},\"5\":{\"take\":3,\"markers\":[\"2R\",\"3R\",\"4R\",\"4R\"]},\"6\":{\"take\":4,\"markers\":[\"1L\",\"1L\",\"3L\",\"3R\"]},\"7\":{\"take\":3,\"markers\":[\"1R\",\"2L\",\"3L\",\"4R\"]},\"8\":{\"take\":5,\"markers\":[\"1R\",\"2L\",\"2R\",\"1L\"]},\"9\":{\"take\":2,\"markers\":[\"3R\",\"3R\",\"4L\",\"4L\"]},\"10\":{\"take\":2,\"markers\":[\"1R\",\"3L\",\"3R\",\"4R\"]}}}","first_tumbler":0}],"command":["p1","c27"]}');
INSERT INTO emerald_skulls.entries VALUES ('4WDND', 6, '{"crc":"d5f3c8fd","facts":[{"fact":"moved","seat":0,"do":"buy","dice":3}],"command":["p1","c28"]}');
INSERT INTO emerald_skulls.entries VALUES ('4WDND', 7, '{"crc":"575ad87a","facts":[{"fact":"moved","seat":1,"do":"bet","on":"grim_grin"}],"command":["p2","sent before"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 1, '{"crc":"9f2a4dae","facts":[{"fact":"opened","code":"UEHFY","seed":"f71998fe363b9c29116c80b5eecf33a2fedca3b6159724384485804b71651029","language":"en"},{"fact":"configured","rules":{"extends":"standard","pot":10},"pace":"relaxed"},{"fact":"joined","id":"p1","name":"Ada","token":"772a11f0ed7094ad975d5cb2ed2642aa50d5cd63649d2e72aaa1486dacb600ca","profile":"e1c0b3aad5f73f4d","goblin":5},{"fact":"host_changed","player":"p1"}]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 2, '{"crc":"04534af3","facts":[{"fact":"joined","id":"p2","name":"Bo","token":"a569a102d076a9a8e129bb8fa4fb20d2bb7c2dfc996ba4521fe36f67dcfb7662"}]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 3, '{"crc":"258c3d2c","facts":[{"fact":"started","rules":"{\"extends\":\"standard\",\"title\":{\"en\":\"Standard\",\"zh\":\"\u901a\u884c\u89c4\u5219\"},\"about\":{\"en\":\"As the game is usually played: you may skip levels, and the pot holds 40 gears a player.\",\"zh\":\"\u5e38\u89c1\u7684\u73a9\u6cd5\uff1a\u53ef\u4ee5\u8df3\u5c42\u653e\u7f6e\uff0c\u9f7f\u8f6e\u6c60\u6309\u6bcf\u4eba 40 \u4e2a\u9f7f\u8f6e\u8ba1\u3002\"},\"skip_levels\":true,\"pot\":[10,10,10,10,10,10,10,10],\"tie_break\":\"token\",\"same_bet_twice\":true,\"cards\":[\"S1\",\"S2\",\"S3\",\"S4\"],\"faces\":[1,2,3,4,5,\"skull\"],\"prices\":[0,1,3,6,10],\"room\":[7,7,7,2,1],\"markers\":2,\"cube_supply\":24,\"tokens\":[1,5,10],\"pay\":{\"low\":[1,1,0,2,3],\"high\":[1,2,0,5,5],\"cubes\":[0,0,1,0,0]},\"jackpots\":{\"mad_nargash\":{\"name\":{\"en\":\"Mad Nargash\",\"zh\":\"\u75af\u72c2\u7eb3\u52a0\u4ec0\"},\"text\":{\"en\":\"Reach the gem with nothing but skulls\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\uff0c\u4e14\u5168\u662f\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"gem\",\"double\"],\"numbered\":{\"min\":0,\"max\":0}},\"gears\":5,\"per\":\"placed\"},\"grim_grin\":{\"name\":{\"en\":\"Grim Grin\",\"zh\":\"\u9f87\u7259\u72de\u7b11\"},\"text\":{\"en\":\"Run out with every die on the teeth\",\"zh\":\"\u7528\u5b8c\uff0c\u4e14\u9ab0\u5b50\u5168\u5728\u7259\u9f7f\u4e0a\"},\"when\":{\"endings\":[\"run\"],\"nose\":{\"min\":0,\"max\":0},\"eyes\":{\"min\":0,\"max\":0}},\"gears\":3,\"per\":\"numbered\"},\"emerald_skull\":{\"name\":{\"en\":\"Emerald Skull\",\"zh\":\"\u7fe1\u7fe0\u9ab7\u9ac5\"},\"text\":{\"en\":\"Double out with 3 teeth, 1 nose, 2 eyes\",\"zh\":\"\u53cc\u91cd\u51fa\u5c40\uff0c\u6070\u597d 3 \u7259 1 \u9f3b 2 \u773c\"},\"when\":{\"endings\":[\"double\"],\"teeth\":{\"min\":3,\"max\":3},\"nose\":{\"min\":1,\"max\":1},\"eyes\":{\"min\":2,\"max\":2}},\"gears\":30,\"per\":\"board\"}},\"bets\":{\"pick_n_bust\":{\"name\":{\"en\":\"Pick ''n'' Bust\",\"zh\":\"\u62a0\u9f3b\u7ffb\u8f66\"},\"text\":{\"en\":\"Bust after a nose pick\",\"zh\":\"\u6316\u8fc7\u9f3b\u5b54\u540e\u7206\u6389\"},\"when\":{\"endings\":[\"bust\"],\"picks\":{\"min\":1,\"max\":7}},\"pays\":[10,8,5]},\"mad_nargash\":{\"name\":{\"en\":\"Mad Nargash\",\"zh\":\"\u75af\u72c2\u7eb3\u52a0\u4ec0\"},\"text\":{\"en\":\"Reach the gem with nothing but skulls\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\uff0c\u4e14\u5168\u662f\u9ab7\u9ac5\u9762\"},\"jackpot\":\"mad_nargash\",\"pays\":[8,5,3]},\"grim_grin\":{\"name\":{\"en\":\"Grim Grin\",\"zh\":\"\u9f87\u7259\u72de\u7b11\"},\"text\":{\"en\":\"Run out with every die on the teeth\",\"zh\":\"\u7528\u5b8c\uff0c\u4e14\u9ab0\u5b50\u5168\u5728\u7259\u9f7f\u4e0a\"},\"jackpot\":\"grim_grin\",\"pays\":[5,3,2]},\"emerald_skull\":{\"name\":{\"en\":\"Emerald Skull\",\"zh\":\"\u7fe1\u7fe0\u9ab7\u9ac5\"},\"text\":{\"en\":\"Double out with 3 teeth, 1 nose, 2 eyes\",\"zh\":\"\u53cc\u91cd\u51fa\u5c40\uff0c\u6070\u597d 3 \u7259 1 \u9f3b 2 \u773c\"},\"jackpot\":\"emerald_skull\",\"pays\":[10,8,5]},\"busted_fowl\":{\"name\":{\"en\":\"Busted Fowl\",\"zh\":\"\u975e\u7206\u5373\u6002\"},\"text\":{\"en\":\"Bust, or chicken out\",\"zh\":\"\u7206\u6389\u6216\u9000\u7f29\"},\"when\":{\"endings\":[\"bust\",\"chicken\"]},\"pays\":[5,3,2]},\"final_jewel\":{\"name\":{\"en\":\"Final Jewel\",\"zh\":\"\u538b\u8f74\u5b9d\u77f3\"},\"text\":{\"en\":\"A die reaches the gem\",\"zh\":\"\u6709\u9ab0\u5b50\u767b\u4e0a\u5b9d\u77f3\u683c\"},\"when\":{\"endings\":[\"gem\",\"double\"]},\"pays\":[2,1]},\"empty_hands\":{\"name\":{\"en\":\"Empty Hands\",\"zh\":\"\u4e24\u624b\u7a7a\u7a7a\"},\"text\":{\"en\":\"Every die gets placed\",\"zh\":\"\u9ab0\u5b50\u5168\u90e8\u653e\u5b8c\"},\"when\":{\"endings\":[\"run\",\"double\"]},\"pays\":[2,1]},\"empty_n_shiny\":{\"name\":{\"en\":\"Empty ''n'' Shiny\",\"zh\":\"\u7a7a\u624b\u593a\u5b9d\"},\"text\":{\"en\":\"The last die lands on the gem\",\"zh\":\"\u6700\u540e\u4e00\u9897\u9ab0\u5b50\u767b\u4e0a\u5b9d\u77f3\u683c\"},\"when\":{\"endings\":[\"double\"]},\"pays\":[5,3,2]},\"wide_awake\":{\"name\":{\"en\":\"Wide Awake\",\"zh\":\"\u4e24\u773c\u653e\u5149\"},\"text\":{\"en\":\"Reach the gem with both eyes filled\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\uff0c\u4e14\u53cc\u773c\u653e\u6ee1\"},\"when\":{\"endings\":[\"gem\",\"double\"],\"eyes\":{\"min\":2,\"max\":2}},\"pays\":[12,8,5]},\"honest_goblin\":{\"name\":{\"en\":\"Honest Goblin\",\"zh\":\"\u8001\u5b9e\u54e5\u5e03\u6797\"},\"text\":{\"en\":\"Double out without a skull\",\"zh\":\"\u53cc\u91cd\u51fa\u5c40\uff0c\u4e14\u6ca1\u6709\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"double\"],\"skulls\":{\"min\":0,\"max\":0}},\"pays\":[12,8,5]},\"bone_pile\":{\"name\":{\"en\":\"Bone Pile\",\"zh\":\"\u767d\u9aa8\u6210\u5806\"},\"text\":{\"en\":\"Double out with 3 or more skulls\",\"zh\":\"\u53cc\u91cd\u51fa\u5c40\uff0c\u4e14\u81f3\u5c11 3 \u4e2a\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"double\"],\"skulls\":{\"min\":3,\"max\":7}},\"pays\":[10,7,4]},\"one_note\":{\"name\":{\"en\":\"One Note\",\"zh\":\"\u6e05\u4e00\u8272\"},\"text\":{\"en\":\"Run out with all dice on one level\",\"zh\":\"\u7528\u5b8c\uff0c\u4e14\u9ab0\u5b50\u5168\u5728\u540c\u4e00\u5c42\"},\"when\":{\"endings\":[\"run\"],\"levels\":{\"min\":1,\"max\":1}},\"pays\":[12,8,5]},\"grand_tour\":{\"name\":{\"en\":\"Grand Tour\",\"zh\":\"\u6b65\u6b65\u9ad8\u5347\"},\"text\":{\"en\":\"No bust; dice on 4 or more levels\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u81f3\u5c11 4 \u5c42\u6709\u9ab0\u5b50\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"levels\":{\"min\":4,\"max\":7}},\"pays\":[12,8,5]},\"lucky_booger\":{\"name\":{\"en\":\"Lucky Booger\",\"zh\":\"\u5e78\u8fd0\u9f3b\u5c4e\"},\"text\":{\"en\":\"Double out after a nose pick\",\"zh\":\"\u6316\u8fc7\u9f3b\u5b54\u540e\u53cc\u91cd\u51fa\u5c40\"},\"when\":{\"endings\":[\"double\"],\"picks\":{\"min\":1,\"max\":7}},\"pays\":[10,7,4]},\"long_haul\":{\"name\":{\"en\":\"Long Haul\",\"zh\":\"\u6ee1\u8f7d\u800c\u5f52\"},\"text\":{\"en\":\"Every die placed, 6 or more of them\",\"zh\":\"\u9ab0\u5b50\u5168\u90e8\u653e\u5b8c\uff0c\u4e14\u81f3\u5c11 6 \u9897\"},\"when\":{\"endings\":[\"run\",\"double\"],\"placed\":{\"min\":6,\"max\":7}},\"pays\":[8,5,3]},\"gold_tooth\":{\"name\":{\"en\":\"Gold Tooth\",\"zh\":\"\u5927\u91d1\u7259\"},\"text\":{\"en\":\"Reach the gem with 2+ teeth, no nose or eyes\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\uff0c\u81f3\u5c11 2 \u7259\uff0c\u9f3b\u773c\u5168\u7a7a\"},\"when\":{\"endings\":[\"gem\",\"double\"],\"teeth\":{\"min\":2,\"max\":7},\"nose\":{\"min\":0,\"max\":0},\"eyes\":{\"min\":0,\"max\":0}},\"pays\":[10,7,4]},\"cyclops\":{\"name\":{\"en\":\"Cyclops\",\"zh\":\"\u72ec\u773c\u9f99\"},\"text\":{\"en\":\"No bust; exactly 1 eye filled\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u773c\u775b\u4e0a\u6070\u597d 1 \u9897\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"eyes\":{\"min\":1,\"max\":1}},\"pays\":[4,3,2]},\"stare_down\":{\"name\":{\"en\":\"Stare Down\",\"zh\":\"\u5927\u773c\u77aa\u5c0f\u773c\"},\"text\":{\"en\":\"No bust; both eyes filled\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u53cc\u773c\u653e\u6ee1\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"eyes\":{\"min\":2,\"max\":2}},\"pays\":[7,5,3]},\"stuffy_nose\":{\"name\":{\"en\":\"Stuffy Nose\",\"zh\":\"\u9f3b\u5b50\u5835\u4e86\"},\"text\":{\"en\":\"No bust; 3 or more on the nose\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u9f3b\u5b50\u4e0a\u81f3\u5c11 3 \u9897\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"nose\":{\"min\":3,\"max\":7}},\"pays\":[3,2]},\"clean_nose\":{\"name\":{\"en\":\"Clean Nose\",\"zh\":\"\u9f3b\u5b50\u901a\u4e86\"},\"text\":{\"en\":\"No bust; nothing on the nose\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u9f3b\u5b50\u4e0a\u6ca1\u6709\u9ab0\u5b50\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"nose\":{\"min\":0,\"max\":0}},\"pays\":[3,2]},\"toothless\":{\"name\":{\"en\":\"Toothless\",\"zh\":\"\u6ca1\u7259\u4f6c\"},\"text\":{\"en\":\"No bust; nothing on the teeth\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u7259\u9f7f\u4e0a\u6ca1\u6709\u9ab0\u5b50\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"teeth\":{\"min\":0,\"max\":0}},\"pays\":[2,1]},\"big_bite\":{\"name\":{\"en\":\"Big Bite\",\"zh\":\"\u8840\u76c6\u5927\u53e3\"},\"text\":{\"en\":\"No bust; 3 or more on the teeth\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u7259\u9f7f\u4e0a\u81f3\u5c11 3 \u9897\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"teeth\":{\"min\":3,\"max\":7}},\"pays\":[6,4,2]},\"no_bones\":{\"name\":{\"en\":\"No Bones\",\"zh\":\"\u4e0d\u89c1\u9aa8\u5934\"},\"text\":{\"en\":\"No bust; no skull placed\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u6ca1\u6709\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"skulls\":{\"min\":0,\"max\":0}},\"pays\":[6,4,2]},\"graveyard\":{\"name\":{\"en\":\"Graveyard\",\"zh\":\"\u4e71\u846c\u5c97\"},\"text\":{\"en\":\"No bust; 3 or more skulls placed\",\"zh\":\"\u672a\u7206\u6389\uff0c\u4e14\u81f3\u5c11 3 \u4e2a\u9ab7\u9ac5\u9762\"},\"when\":{\"endings\":[\"chicken\",\"gem\",\"run\",\"double\"],\"skulls\":{\"min\":3,\"max\":7}},\"pays\":[3,2]},\"flat_bust\":{\"name\":{\"en\":\"Flat Bust\",\"zh\":\"\u5f53\u573a\u7206\u6389\"},\"text\":{\"en\":\"The tumbler busts\",\"zh\":\"\u63b7\u9ab0\u624b\u7206\u6389\"},\"when\":{\"endings\":[\"bust\"]},\"pays\":[7,4,2]},\"early_bird\":{\"name\":{\"en\":\"Early Bird\",\"zh\":\"\u89c1\u597d\u5c31\u6536\"},\"text\":{\"en\":\"Chicken out, or gem out with dice left\",\"zh\":\"\u9000\u7f29\u6216\u5b9d\u77f3\u51fa\u5c40\"},\"when\":{\"endings\":[\"chicken\",\"gem\"]},\"pays\":[2,1]},\"plain_run\":{\"name\":{\"en\":\"Plain Run\",\"zh\":\"\u4e00\u9897\u4e0d\u5269\"},\"text\":{\"en\":\"Run out of dice below the gem\",\"zh\":\"\u7528\u5b8c\u9ab0\u5b50\uff0c\u672a\u767b\u5b9d\u77f3\u683c\"},\"when\":{\"endings\":[\"run\"]},\"pays\":[5,3,2]},\"plain_gem\":{\"name\":{\"en\":\"Plain Gem\",\"zh\":\"\u53ea\u53d6\u5b9d\u77f3\"},\"text\":{\"en\":\"Reach the gem with dice left\",\"zh\":\"\u767b\u4e0a\u5b9d\u77f3\u683c\u65f6\u8fd8\u6709\u9ab0\u5b50\"},\"when\":{\"endings\":[\"gem\"]},\"pays\":[3,2]},\"hard_fall\":{\"name\":{\"en\":\"Hard Fall\",\"zh\":\"\u722c\u9ad8\u8dcc\u91cd\"},\"text\":{\"en\":\"Bust with 4 or more placed\",\"zh\":\"\u5df2\u653e\u81f3\u5c11 4 \u9897\u65f6\u7206\u6389\"},\"when\":{\"endings\":[\"bust\"],\"placed\":{\"min\":4,\"max\":7}},\"pays\":[12,8,5]},\"snatch\":{\"name\":{\"en\":\"Snatch\",\"zh\":\"\u987a\u624b\u7275\u7f8a\"},\"text\":{\"en\":\"Gem out with at most 2 placed\",\"zh\":\"\u5b9d\u77f3\u51fa\u5c40\uff0c\u4e14\u81f3\u591a\u653e\u4e86 2 \u9897\"},\"when\":{\"endings\":[\"gem\"],\"placed\":{\"min\":0,\"max\":2}},\"pays\":[10,7,4]},\"black_eye\":{\"name\":{\"en\":\"Black Eye\",\"zh\":\"\u718a\u732b\u773c\"},\"text\":{\"en\":\"Bust with a die on the eyes\",\"zh\":\"\u773c\u775b\u4e0a\u6709\u9ab0\u5b50\u65f6\u7206\u6389\"},\"when\":{\"endings\":[\"bust\"],\"eyes\":{\"min\":1,\"max\":7}},\"pays\":[10,7,4]},\"all_or_nothing\":{\"name\":{\"en\":\"All or Nothing\",\"zh\":\"\u5b64\u6ce8\u4e00\u63b7\"},\"text\":{\"en\":\"Bust, or double out\",\"zh\":\"\u7206\u6389\u6216\u53cc\u91cd\u51fa\u5c40\"},\"when\":{\"endings\":[\"bust\",\"double\"]},\"pays\":[3,2]}},\"betting_cards\":{\"S1\":{\"left\":\"pick_n_bust\",\"right\":\"mad_nargash\",\"set\":\"standard\",\"origin\":\"described\"},\"S2\":{\"left\":\"grim_grin\",\"right\":\"emerald_skull\",\"set\":\"standard\",\"origin\":\"described\"},\"S3\":{\"left\":\"busted_fowl\",\"right\":\"final_jewel\",\"set\":\"standard\",\"origin\":\"described\"},\"S4\":{\"left\":\"empty_hands\",\"right\":\"empty_n_shiny\",\"set\":\"standard\",\"origin\":\"described\"},\"J1\":{\"left\":\"wide_awake\",\"right\":\"honest_goblin\",\"set\":\"jackpots\",\"origin\":\"ours\"},\"J2\":{\"left\":\"bone_pile\",\"right\":\"one_note\",\"set\":\"jackpots\",\"origin\":\"ours\"},\"J3\":{\"left\":\"grand_tour\",\"right\":\"lucky_booger\",\"set\":\"jackpots\",\"origin\":\"ours\"},\"J4\":{\"left\":\"long_haul\",\"right\":\"gold_tooth\",\"set\":\"jackpots\",\"origin\":\"ours\"},\"D1\":{\"left\":\"cyclops\",\"right\":\"stare_down\",\"set\":\"dice\",\"origin\":\"ours\"},\"D2\":{\"left\":\"stuffy_nose\",\"right\":\"clean_nose\",\"set\":\"dice\",\"origin\":\"ours\"},\"D3\":{\"left\":\"toothless\",\"right\":\"big_bite\",\"set\":\"dice\",\"origin\":\"ours\"},\"D4\":{\"left\":\"no_bones\",\"right\":\"graveyard\",\"set\":\"dice\",\"origin\":\"ours\"},\"O1\":{\"left\":\"flat_bust\",\"right\":\"early_bird\",\"set\":\"outcomes\",\"origin\":\"ours\"},\"O2\":{\"left\":\"plain_run\",\"right\":\"plain_gem\",\"set\":\"outcomes\",\"origin\":\"ours\"},\"O3\":{\"left\":\"hard_fall\",\"right\":\"snatch\",\"set\":\"outcomes\",\"origin\":\"ours\"},\"O4\":{\"left\":\"black_eye\",\"right\":\"all_or_nothing\",\"set\":\"outcomes\",\"origin\":\"ours\"}},\"opposition\":{\"1\":{\"take\":3,\"markers\":[\"3L\",\"3R\",\"4L\",\"4R\"]},\"2\":{\"take\":4,\"markers\":[\"1L\",\"3L\",\"3L\",\"4L\"]},\"3\":{\"take\":3,\"markers\":[\"1R\",\"1R\",\"3R\",\"3R\"]},\"4\":{\"take\":4,\"markers\":[\"2L\",\"4L\",\"4L\",\"4R\"]},\"5\":{\"take\":3,\"markers\":[\"2R\",\"3R\",\"4R\",\"4R\"]},\"6\":{\"take\":4,\"markers\":[\"1L\",\"1L\",\"3L\",\"3R\"]},\"7\":{\"take\":3,\"markers\":[\"1R\",\"2L\",\"3L\",\"4R\"]},\"8\":{\"take\":5,\"markers\":[\"1R\",\"2L\",\"2R\",\"1L\"]},\"9\":{\"take\":2,\"markers\":[\"3R\",\"3R\",\"4L\",\"4L\"]},\"10\":{\"take\":2,\"markers\":[\"1R\",\"3L\",\"3R\",\"4R\"]}}}","first_tumbler":0}],"command":["p1","c30"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 4, '{"crc":"a637404a","facts":[{"fact":"moved","seat":0,"do":"buy","dice":3}],"command":["p1","c31"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 5, '{"crc":"cb44e31e","facts":[{"fact":"moved","seat":1,"do":"bet","on":"busted_fowl"}],"command":["p2","c32"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 6, '{"crc":"4552c9f8","facts":[{"fact":"moved","seat":1,"do":"bet","on":"mad_nargash"}],"command":["p2","c33"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 7, '{"crc":"6bb7e3c9","facts":[{"fact":"roll_asked"},{"fact":"moved","seat":0,"do":"roll","faces":["skull",2,4]}],"command":["p1","c34"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 8, '{"crc":"eb8399c3","facts":[{"fact":"moved","seat":0,"do":"place","level":4,"numbered":1,"skulls":1}],"command":["p1","c35"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 9, '{"crc":"3e603b40","facts":[{"fact":"moved","seat":0,"do":"stop"}],"command":["p1","c36"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 10, '{"crc":"b2986523","facts":[{"fact":"moved","seat":1,"do":"buy","dice":5}],"command":["p2","c37"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 11, '{"crc":"11bf063d","facts":[{"fact":"moved","seat":0,"do":"bet","on":"empty_hands"}],"command":["p1","c38"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 12, '{"crc":"2634ceaa","facts":[{"fact":"moved","seat":0,"do":"bet","on":"emerald_skull"}],"command":["p1","c39"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 13, '{"crc":"b4f3de3b","facts":[{"fact":"roll_asked"},{"fact":"moved","seat":1,"do":"roll","faces":[4,5,"skull",1,2]}],"command":["p2","c40"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 14, '{"crc":"4deef97c","facts":[{"fact":"moved","seat":1,"do":"place","level":4,"numbered":0,"skulls":1}],"command":["p2","c41"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 15, '{"crc":"5d1518e5","facts":[{"fact":"moved","seat":1,"do":"continue"}],"command":["p2","c42"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 16, '{"crc":"4b7699c5","facts":[{"fact":"roll_asked"},{"fact":"moved","seat":1,"do":"roll","faces":[2,4,1,5]}],"command":["p2","c43"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 17, '{"crc":"c7ff89bd","facts":[{"fact":"moved","seat":1,"do":"place","level":5,"numbered":1,"skulls":0}],"command":["p2","c44"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 18, '{"crc":"691c8974","facts":[{"fact":"moved","seat":0,"do":"buy","dice":3}],"command":["p1","c45"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 19, '{"crc":"ae6351ac","facts":[{"fact":"moved","seat":1,"do":"bet","on":"empty_n_shiny"}],"command":["p2","c46"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 20, '{"crc":"5299cd55","facts":[{"fact":"moved","seat":1,"do":"bet","on":"busted_fowl"}],"command":["p2","c47"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 21, '{"crc":"39144c8b","facts":[{"fact":"roll_asked"},{"fact":"moved","seat":0,"do":"roll","faces":[5,4,1]}],"command":["p1","c48"]}');
INSERT INTO emerald_skulls.entries VALUES ('UEHFY', 22, '{"crc":"5d7bd5a3","facts":[{"fact":"moved","seat":0,"do":"place","level":5,"numbered":1,"skulls":0}],"command":["p1","c49"]}');
INSERT INTO emerald_skulls.listings VALUES ('UEHFY', 'UEHFY-102670976e38', 'over', '{"players": [{"name": "Ada", "bot": null, "gears": 3}, {"name": "Bo", "bot": null, "gears": 7}], "opposition": null, "to_move": [], "paused": false, "closed": false, "shut_out": [1], "occasion": null}');
INSERT INTO emerald_skulls.profile_keys VALUES ('7ec2b8dc31e41c2c9ab8d8d440e754d6a69a1b79274a796664807e2091bb5643', 'e1c0b3aad5f73f4d', 1798224121.1249948);
INSERT INTO emerald_skulls.profile_totals VALUES ('e1c0b3aad5f73f4d', 1, 0, 0, 0);
INSERT INTO emerald_skulls.profiles VALUES ('e1c0b3aad5f73f4d', 'Ada', 5, 1798224121.1249948);
INSERT INTO emerald_skulls.results VALUES ('UEHFY-102670976e38', 1, 'UEHFY', NULL, NULL, 'Bo', 2, 7, NULL, 1, 'played', 1, NULL, 1, false, false, false, false, 1798224121.666743, NULL, NULL, NULL, false);
INSERT INTO emerald_skulls.results VALUES ('UEHFY-102670976e38', 0, 'UEHFY', 'e1c0b3aad5f73f4d', NULL, 'Ada', 2, 3, NULL, 2, 'played', 2, 2, 0, false, false, false, false, 1798224121.666743, NULL, 1798224121.1469069, NULL, true);
INSERT INTO emerald_skulls.reviews_due VALUES ('UEHFY', 'UEHFY-102670976e38', 1798224121.666743, 0);
INSERT INTO emerald_skulls.seats VALUES ('UEHFY', 'e1c0b3aad5f73f4d', 0, 'UEHFY-102670976e38', 1798224121.1469069, true);
INSERT INTO emerald_skulls.tables VALUES ('3PH9V', 2, false, 1798224121.0045302, NULL);
INSERT INTO emerald_skulls.tables VALUES ('4WDND', 7, true, 1798224121.1139176, NULL);
INSERT INTO emerald_skulls.tables VALUES ('UEHFY', 22, true, 1798224121.6687105, NULL);
INSERT INTO emerald_skulls.version VALUES (2);
ALTER TABLE ONLY emerald_skulls.bot_records
    ADD CONSTRAINT bot_records_pkey PRIMARY KEY (profile, bot);
ALTER TABLE ONLY emerald_skulls.club_games
    ADD CONSTRAINT club_games_pkey PRIMARY KEY (game);
ALTER TABLE ONLY emerald_skulls.club_members
    ADD CONSTRAINT club_members_pkey PRIMARY KEY (club, profile);
ALTER TABLE ONLY emerald_skulls.club_places
    ADD CONSTRAINT club_places_pkey PRIMARY KEY (game, seat);
ALTER TABLE ONLY emerald_skulls.club_seasons
    ADD CONSTRAINT club_seasons_pkey PRIMARY KEY (club, season);
ALTER TABLE ONLY emerald_skulls.club_seats
    ADD CONSTRAINT club_seats_pkey PRIMARY KEY (code, seat);
ALTER TABLE ONLY emerald_skulls.club_tables
    ADD CONSTRAINT club_tables_pkey PRIMARY KEY (code);
ALTER TABLE ONLY emerald_skulls.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY emerald_skulls.daily_days
    ADD CONSTRAINT daily_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY emerald_skulls.daily_games
    ADD CONSTRAINT daily_games_code_key UNIQUE (code);
ALTER TABLE ONLY emerald_skulls.daily_games
    ADD CONSTRAINT daily_games_profile_day_key UNIQUE (profile, day);
ALTER TABLE ONLY emerald_skulls.daily_scores
    ADD CONSTRAINT daily_scores_pkey PRIMARY KEY (day, gears);
ALTER TABLE ONLY emerald_skulls.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, seq);
ALTER TABLE ONLY emerald_skulls.friend_records
    ADD CONSTRAINT friend_records_pkey PRIMARY KEY (friend, profile);
ALTER TABLE ONLY emerald_skulls.given_up
    ADD CONSTRAINT given_up_pkey PRIMARY KEY (profile, code);
ALTER TABLE ONLY emerald_skulls.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY emerald_skulls.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (code);
ALTER TABLE ONLY emerald_skulls.night_present
    ADD CONSTRAINT night_present_pkey PRIMARY KEY (club, night, member);
ALTER TABLE ONLY emerald_skulls.night_rounds
    ADD CONSTRAINT night_rounds_pkey PRIMARY KEY (club, night, round);
ALTER TABLE ONLY emerald_skulls.night_tables
    ADD CONSTRAINT night_tables_pkey PRIMARY KEY (club, night, round, number);
ALTER TABLE ONLY emerald_skulls.nights
    ADD CONSTRAINT nights_pkey PRIMARY KEY (club, night);
ALTER TABLE ONLY emerald_skulls.profile_keys
    ADD CONSTRAINT profile_keys_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY emerald_skulls.profile_totals
    ADD CONSTRAINT profile_totals_pkey PRIMARY KEY (profile);
ALTER TABLE ONLY emerald_skulls.profile_transfers
    ADD CONSTRAINT profile_transfers_hash_key UNIQUE (hash);
ALTER TABLE ONLY emerald_skulls.profile_transfers
    ADD CONSTRAINT profile_transfers_pkey PRIMARY KEY (profile);
ALTER TABLE ONLY emerald_skulls.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY emerald_skulls.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game, seat);
ALTER TABLE ONLY emerald_skulls.reviews_due
    ADD CONSTRAINT reviews_due_pkey PRIMARY KEY (code);
ALTER TABLE ONLY emerald_skulls.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (code, profile);
ALTER TABLE ONLY emerald_skulls.solo_notes
    ADD CONSTRAINT solo_notes_pkey PRIMARY KEY (profile, id);
ALTER TABLE ONLY emerald_skulls.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
CREATE INDEX club_games_in_order ON emerald_skulls.club_games USING btree (club, season, ended_at, game);
CREATE INDEX club_members_by_profile ON emerald_skulls.club_members USING btree (profile);
CREATE INDEX club_tables_of_club ON emerald_skulls.club_tables USING btree (club);
CREATE INDEX daily_board ON emerald_skulls.daily_games USING btree (day, gears DESC, ended_at) WHERE counted;
CREATE INDEX friends_most_met ON emerald_skulls.friend_records USING btree (profile, games DESC, friend);
CREATE INDEX given_up_by_table ON emerald_skulls.given_up USING btree (code);
CREATE INDEX profile_keys_by_profile ON emerald_skulls.profile_keys USING btree (profile);
CREATE INDEX profiles_by_use ON emerald_skulls.profiles USING btree (used_at);
CREATE INDEX results_of_profile ON emerald_skulls.results USING btree (profile, sat_at, game) WHERE (profile IS NOT NULL);
CREATE INDEX reviews_by_time ON emerald_skulls.reviews_due USING btree (due);
CREATE INDEX seats_of_profile ON emerald_skulls.seats USING btree (profile, finished, sat_at, game);
CREATE INDEX tables_owner_idx ON emerald_skulls.tables USING btree (owner) WHERE (owner IS NOT NULL);
ALTER TABLE ONLY emerald_skulls.bot_records
    ADD CONSTRAINT bot_records_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.club_games
    ADD CONSTRAINT club_games_club_fkey FOREIGN KEY (club) REFERENCES emerald_skulls.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.club_members
    ADD CONSTRAINT club_members_club_fkey FOREIGN KEY (club) REFERENCES emerald_skulls.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.club_members
    ADD CONSTRAINT club_members_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.club_places
    ADD CONSTRAINT club_places_game_fkey FOREIGN KEY (game) REFERENCES emerald_skulls.club_games(game) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.club_seasons
    ADD CONSTRAINT club_seasons_club_fkey FOREIGN KEY (club) REFERENCES emerald_skulls.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.club_seats
    ADD CONSTRAINT club_seats_code_fkey FOREIGN KEY (code) REFERENCES emerald_skulls.club_tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.club_tables
    ADD CONSTRAINT club_tables_club_fkey FOREIGN KEY (club) REFERENCES emerald_skulls.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.club_tables
    ADD CONSTRAINT club_tables_code_fkey FOREIGN KEY (code) REFERENCES emerald_skulls.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.daily_games
    ADD CONSTRAINT daily_games_code_fkey FOREIGN KEY (code) REFERENCES emerald_skulls.tables(code) ON DELETE SET NULL;
ALTER TABLE ONLY emerald_skulls.daily_games
    ADD CONSTRAINT daily_games_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE SET NULL;
ALTER TABLE ONLY emerald_skulls.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES emerald_skulls.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.friend_records
    ADD CONSTRAINT friend_records_friend_fkey FOREIGN KEY (friend) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.friend_records
    ADD CONSTRAINT friend_records_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.given_up
    ADD CONSTRAINT given_up_code_fkey FOREIGN KEY (code) REFERENCES emerald_skulls.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.given_up
    ADD CONSTRAINT given_up_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.listings
    ADD CONSTRAINT listings_code_fkey FOREIGN KEY (code) REFERENCES emerald_skulls.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.night_present
    ADD CONSTRAINT night_present_club_night_fkey FOREIGN KEY (club, night) REFERENCES emerald_skulls.nights(club, night) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.night_rounds
    ADD CONSTRAINT night_rounds_club_night_fkey FOREIGN KEY (club, night) REFERENCES emerald_skulls.nights(club, night) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.night_tables
    ADD CONSTRAINT night_tables_club_night_round_fkey FOREIGN KEY (club, night, round) REFERENCES emerald_skulls.night_rounds(club, night, round) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.nights
    ADD CONSTRAINT nights_club_fkey FOREIGN KEY (club) REFERENCES emerald_skulls.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.profile_keys
    ADD CONSTRAINT profile_keys_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.profile_totals
    ADD CONSTRAINT profile_totals_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.profile_transfers
    ADD CONSTRAINT profile_transfers_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.results
    ADD CONSTRAINT results_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE SET NULL;
ALTER TABLE ONLY emerald_skulls.reviews_due
    ADD CONSTRAINT reviews_due_code_fkey FOREIGN KEY (code) REFERENCES emerald_skulls.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.seats
    ADD CONSTRAINT seats_code_fkey FOREIGN KEY (code) REFERENCES emerald_skulls.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.seats
    ADD CONSTRAINT seats_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.solo_notes
    ADD CONSTRAINT solo_notes_profile_fkey FOREIGN KEY (profile) REFERENCES emerald_skulls.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY emerald_skulls.tables
    ADD CONSTRAINT tables_owner_fkey FOREIGN KEY (owner) REFERENCES emerald_skulls.leases(id) ON DELETE SET NULL;
