BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('bddc43e2-0b05-4df3-a65e-1dc4169b6131','1',1798225082000,1798225082000,'labelbot');
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE labelbot_diff_links (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	diff_id TEXT, 
	confirmed BOOLEAN NOT NULL, 
	title TEXT, 
	summary TEXT, 
	labels JSON NOT NULL, 
	PRIMARY KEY (repo_id, number)
);
INSERT INTO "labelbot_diff_links" VALUES(1001,3,'D100',1,'Improve the widget','Teach the widget to spin.','["exported", "release notes: cuda"]');
CREATE TABLE labelbot_diff_reports (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	diff_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	serial BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	details JSON NOT NULL, 
	PRIMARY KEY (repo_id, number, diff_id)
);
INSERT INTO "labelbot_diff_reports" VALUES(1001,3,'D100',1,1798225080691294935,'accepted','{"exported_by": null, "imported_by": null, "reviewers": [], "accepted_by": ["ada"], "labels": ["release notes: cuda"], "note": "Theirs.", "head_sha": null}');
CREATE TABLE labelbot_documents (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	value JSON NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (repo_id, number, kind)
);
INSERT INTO "labelbot_documents" VALUES(1001,0,'config:last-good','{"path": ".github/labelbot.yml", "text": "ci: {enabled: true}\ndiffs: {minimize_notices: true}\nnotes: {keep_draft: true}\nsubscriptions: {tracking_issue: 1}\n"}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,0,'config:judged-by','"61de88e58ec5"',NULL);
INSERT INTO "labelbot_documents" VALUES(0,0,'ci:1:spent:1012','[[1798225125.225329, 12, 1], [1798225135.2888, 14, 1], [1798225145.318279, 9, 1], [1798225155.33564, 9, 1], [1798225165.369082, 14, 1], [1798225175.400984, 9, 1], [1798225185.42685, 12, 1], [1798225185.474687, 9, 0], [1798225185.551873, 4, 0], [1798225190.617699, 4, 0], [1798225190.745229, 4, 0], [1798225190.777639, 4, 0], [1798225190.805829, 4, 0], [1798225195.865405, 4, 0], [1798225195.938543, 4, 0], [1798225226.467256, 4, 0]]',1798228826.46727);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:heads:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:abc13fa66b4efbd5','[]',1798226010.0845);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:event:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6',1.79822511010241389275e+09,1.79822871010242199898e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:heads:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:01e7b720ff566d53','[]',1.79822601009238600732e+09);
INSERT INTO "labelbot_documents" VALUES(1001,2,'revision','{"version": "main..bca210f878deb70f0575e974e7640fc5b404f4a1", "paths": ["src/widget.py"], "complete": true, "messages": ["Fail a test"], "problems": []}',1.79943471011658406256e+09);
INSERT INTO "labelbot_documents" VALUES(1001,2,'pull','{"sha": "bca210f878deb70f0575e974e7640fc5b404f4a1", "check": "a6614232defd", "remind_at": null, "reminded": false, "inherited": null}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,2,'note','{"text": "Widgets spin.", "at": 1798225115.0, "replaced": null}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,2,'commands:comment-1028-fa5a4bd7c1ac','{}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,2,'commands:through',1039,NULL);
INSERT INTO "labelbot_documents" VALUES(1001,0,'subscriptions:1','[["release notes: cuda", ["ada"]]]',1.79822523518437910085e+09);
INSERT INTO "labelbot_documents" VALUES(1001,2,'cc','["ada"]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:event:bca210f878deb70f0575e974e7640fc5b404f4a1',1.79822517540304398532e+09,1.79822877540305209155e+09);
INSERT INTO "labelbot_documents" VALUES(1001,2,'ci:1:base:bca210f878deb70f0575e974e7640fc5b404f4a1:026e63cb9e60d1ef','["6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6"]',1.79831152521784496311e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:log:1034:e4a6a0577479b2b4','{"lines": [{"number": 5, "text": "FAILED tests/test_ops.py::test_old - KeyError: ''x''"}], "signature": ["f9349996974620b6"], "context": [], "reason": "f9349996974620b6", "infrastructure": false, "names_tests": true, "timed_out": false, "subjects": ["FAILED tests/test_ops.py::test_old - KeyError: ''x''"]}',1.80081713526742911339e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:line:d27218c3a91f1293','[{"sha": "6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6", "message": "Update"}, {"sha": "ba5bfc9d29e57bda5c45cf82d9fff043329f313a", "message": "Update"}, {"sha": "dd2dfa50dc8feca1e5303a87b2c6a42db3ebe102", "message": "Initial commit"}]',1.79831153527109789845e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:run:1017:1','[{"id": 1019, "origin": "actions", "name": "test", "outcome": "failed", "url": "https://github.com/octo/widgets/actions/runs/1017/job/1019", "family": "", "workflow": "", "suite_id": 1018, "attempt": 1, "message": "", "started_at": 1798225110.0, "ended_at": 1798225110.0}, {"id": 1020, "origin": "actions", "name": "lint", "outcome": "passed", "url": "https://github.com/octo/widgets/actions/runs/1017/job/1020", "family": "", "workflow": "", "suite_id": 1018, "attempt": 1, "message": "", "started_at": 1798225110.0, "ended_at": 1798225110.0}]',1.79839793527746605872e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:log:1019:e4a6a0577479b2b4','{"lines": [{"number": 5, "text": "FAILED tests/test_ops.py::test_old - KeyError: ''x''"}], "signature": ["f9349996974620b6"], "context": [], "reason": "f9349996974620b6", "infrastructure": false, "names_tests": true, "timed_out": false, "subjects": ["FAILED tests/test_ops.py::test_old - KeyError: ''x''"]}',1.80081713528381109241e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:log:1037:e4a6a0577479b2b4','{"lines": [{"number": 5, "text": "FAILED tests/test_ops.py::test_docs - KeyError: ''x''"}], "signature": ["aa4247fd58187360"], "context": [], "reason": "aa4247fd58187360", "infrastructure": false, "names_tests": true, "timed_out": false, "subjects": ["FAILED tests/test_ops.py::test_docs - KeyError: ''x''"]}',1.80081716535510301582e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:commit:ba5bfc9d29e57bda5c45cf82d9fff043329f313a:runs','[]',1.79822876536060905459e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:commit:dd2dfa50dc8feca1e5303a87b2c6a42db3ebe102:runs','[]',1.79822876536267399786e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:line:026e63cb9e60d1ef','[{"sha": "6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6", "message": "Update"}, {"sha": "ba5bfc9d29e57bda5c45cf82d9fff043329f313a", "message": "Update"}, {"sha": "dd2dfa50dc8feca1e5303a87b2c6a42db3ebe102", "message": "Initial commit"}]',1798226065.36497);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:awaits:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:2',2,1.79831158546918392186e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:commit:ba5bfc9d29e57bda5c45cf82d9fff043329f313a:statuses','[]',1.79822878541903400425e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:commit:dd2dfa50dc8feca1e5303a87b2c6a42db3ebe102:statuses','[]',1.79822878542113208768e+09);
INSERT INTO "labelbot_documents" VALUES(1001,2,'commands:comment-1039-b2952b62d705','{}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:commit:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:statuses','[]',1.79822878546199107175e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:commit:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:runs','[{"id": 1021, "workflow_id": 1045863722, "name": "Docs", "event": "push", "suite_id": 1022, "attempt": 1, "outcome": "pending", "url": "https://github.com/octo/widgets/actions/runs/1021", "started_at": 1798225110.0}, {"id": 1017, "workflow_id": 401937827, "name": "CI", "event": "push", "suite_id": 1018, "attempt": 1, "outcome": "failed", "url": "https://github.com/octo/widgets/actions/runs/1017", "started_at": 1798225110.0}]',1.79822878546513199807e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'ci:1:commit:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:1021','[{"id": 1023, "origin": "actions", "name": "build", "outcome": "pending", "url": "https://github.com/octo/widgets/actions/runs/1021/job/1023", "family": "", "workflow": "", "suite_id": 1022, "attempt": 1, "message": "", "started_at": 1798225110.0, "ended_at": 0}]',1.79822878546814489365e+09);
INSERT INTO "labelbot_documents" VALUES(1001,2,'ci:1:verdicts','{"b51d0e40da2e69d3": ["unknown", "no result on trunk to compare with", "", false], "b962bf12c1d8c938": ["broken trunk", "same failure on the merge base", "https://github.com/octo/widgets/actions/runs/1017/job/1019", false]}',1.80081718546901607515e+09);
INSERT INTO "labelbot_documents" VALUES(1001,2,'ci:1:comment','{"id": 1033, "said": "725c1d7ecf65b6bb"}',1.80600118547411608695e+09);
INSERT INTO "labelbot_documents" VALUES(1001,3,'revision','{"version": "main..929f9640bc8269918a6209919a8e2cc25ec65bf6", "paths": ["src/widget.py"], "complete": true, "messages": ["Spin\n\nSummary: Teach the widget to spin.\n\n\n\nReviewed By: ada-internal, grace-internal\n\nDifferential Revision: D100"], "problems": []}',1.79943479059464097021e+09);
INSERT INTO "labelbot_documents" VALUES(1001,3,'diffs:trail','{"claimed": "D100", "unlinked_at": 0, "transfer": "1053/1798225080691294935", "head_sha": "929f9640bc8269918a6209919a8e2cc25ec65bf6"}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,3,'pull','{"sha": "929f9640bc8269918a6209919a8e2cc25ec65bf6", "check": "324165c78b27", "remind_at": null, "reminded": false, "inherited": null}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,3,'commands:through',1053,NULL);
INSERT INTO "labelbot_documents" VALUES(1001,3,'diffs:hidden','[1053]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,3,'diffs:note','"Theirs."',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,3,'cc','["ada"]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,4,'revision','{"version": "main..9587915e367335b4e286dbc435585857db78c0c5", "paths": ["src/widget.py"], "complete": true, "messages": ["Improve the widget"], "problems": []}',1.79943479075581693653e+09);
INSERT INTO "labelbot_documents" VALUES(1001,4,'cc','["ada"]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,4,'pull','{"sha": null, "check": "e015f5aa3f75", "remind_at": null, "reminded": false, "inherited": null}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,5,'revision','{"version": "main..415d2e4353963c539961c46ad289844f4093ba96", "paths": ["src/widget.py"], "complete": true, "messages": ["Improve the widget"], "problems": []}',1.79943479078640794751e+09);
INSERT INTO "labelbot_documents" VALUES(1001,5,'pull','{"sha": "415d2e4353963c539961c46ad289844f4093ba96", "check": "8bb47c230826", "remind_at": null, "reminded": false, "inherited": null}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,4,'diffs:offered','{"successor": 5, "actor": "maintainer", "labels": ["release notes: cuda"]}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,5,'cc','["ada"]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,4,'diffs:role:maintainer',2,NULL);
INSERT INTO "labelbot_documents" VALUES(1001,5,'diffs:role:maintainer',2,NULL);
INSERT INTO "labelbot_documents" VALUES(1001,5,'diffs:offer:4','{"successor": 5, "actor": "maintainer", "labels": ["release notes: cuda"]}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,6,'revision','{"version": "main..2b9a620b52d24fbdc2b34fb350a34367af53f3c8", "paths": ["src/widget.py"], "complete": true, "messages": ["Improve the widget"], "problems": []}',1.79943479590999507906e+09);
INSERT INTO "labelbot_documents" VALUES(1001,6,'cc','["ada"]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,6,'pull','{"sha": null, "check": "ff893580294f", "remind_at": null, "reminded": false, "inherited": null}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,0,'config','{"own": {"path": ".github/labelbot.yml", "text": "ci: {enabled: true}\ndiffs: {minimize_notices: true}\nnotes: {keep_draft: true}\nsubscriptions: {tracking_issue: 1}\n"}, "others": {".github/release.yml": null, ".github/release.yaml": null}, "problems": [], "warnings": []}',1.79822579594889307022e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'labels','[["ciflow/trunk", ""], ["exported", ""], ["good first issue", ""], ["landed", ""], ["release notes: cuda", "The CUDA backend"], ["release notes: mps", "Apple GPUs"], ["release notes: none", ""], ["release notes: xpu", ""], ["topic: bug fixes", ""], ["topic: new features", ""], ["topic: not user facing", ""]]',1.79822582607249093055e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'suggestions:1:models','{"area": {"labels": ["release notes: cuda", "release notes: mps"], "uses": [12, 12], "biases": [-0.14376551247292998, -0.13349335975104812], "step": 0.003724983358007716, "examples": 26, "calibration": {"per_score": 0.8804403635937489, "per_lead": 1.7793486039761617, "offset": 0.06660878564688559, "ceiling": 0.8553393893144052}, "features": "eJxbJC/FWMhlyviQJ5ExSS6Kc/mlx1xqisrcC++t4/mxVlBogc4T4ZVAvGnaT9nU0uvy7mEMah+ehWn+BOKMJye1j/et1EsyPmqozq1jwbRzg+WhtmtWTDNbbS9dlbIvT5/lWnBVwaMIiCuBeNYPC3+FTyqBSkCsCcSKaZnBq6uYQgRu1EaKALHaY/aYiZdb4qvqu+IVLp1MVAJiFSAW+uGYWfTQM2vR7JUFOxuuFB3S4y57bpZTybS+q7JItaueSYC9aff7O82CF/laHp1ybkn6LN7WtH9W+6NnOt1Mf3d1K5g86VMGYqbVf/qLNBMmfl8hPDlJIGryymKRuU7CessXrdq+yuj1/rWNtnfWNqycuL4JiDuBuChZepPTDqMtF6VubPk07cnuQIO5h5gcXh85MO3YicNA3HR0/8mVS16dKkr8dy5It/pC4h6Wa5ei/9849MH3prps1h1GuZKnjWUtz5YfWfquqeL+u0+/FT5s0rf4wOg+86O7o8KPT/yFP43+rvvF5Lnmz8XAhv+sDAwMzEDMAsQCQMwExDxINCsS5oCKw/gwdQJQMwSganih8jBzYVgCzTwmqBgvFPNA9SOL8ULFYPbzIJnNiyQO0sMIdQOye1mhYgJI6mF+QPcfExofZgbMXJh/OJD8CbKXD8qH+RNmFgdUD4wNM5MFLWxg/gEAgQjHUQ==", "weights": "eJw1jTEOwjAMRb9dykqDMlU9QhduAmsOA4LDZIWbsPQIVaeIlJUSGyyEJctf+n7/C7NkB7gcg1IM75UwKdDMVSEN0WXAJ3znviP1yTzbUgkrKQHXw/kUYjsB+1s/HC+AMNCNpMkbY+xSG/VngX4Qzk547EiFrdHaTAPrF1AV4Pf3uyyW+txM7VI/tpYi3MzJm0daqg91f0YB"}, "topic": {"labels": ["topic: bug fixes", "topic: new features"], "uses": [16, 8], "biases": [0.049903829456267784, -0.34705486038637356], "step": 0.00520484607050738, "examples": 26, "calibration": {"per_score": 0.8246045706960486, "per_lead": 1.6765746031433666, "offset": 0.09209277068840441, "ceiling": 0.8277078382340535}, "features": "eJxbJC/FWMhlyviQJ5FxQsUcpilAbJS5gCVJLorz0aoezuWXHnOpKSpzL7y3jieIVZq/yGEq/4+1gkILdJ4IrwTioiX7RIOEUmU3Tfspm1p6Xd49jEHtw7MwzZ9AnPHkpPbxvpV6ScZHDQX295iKALE6t44F084NlofarlkVsTHZMs1stb10Vcq+PH2Wa8FVBY8iIK4E4lk/LPwVPqkEKgGxJhAz/SsJVEzLDF5dxRQicKM2UgSIE9x/RaYAcSoQH5o4O0rtMXvMxMst8VX1XfEKl04mKgGxChAL/XDMLHromRXUKZvt4PI42wWIF81eWbCz4UrRIT3usudmOZVM67sqi1S76pkE2Jt2v7/TLHiRr+XRKeeWpM/ibU37Z7U/eqbTzfR3V7eCyZM+ZSBmWv2nv0gzYeL3FcKTkwSiJq8sFpnr9NBwkZOw3vJFq7avMnq9f22j7Z21DSsnrm8C4k4gLkqW3uS0w2jLRakbWw6d+bT907QnuwMN5h5icnh95MC0YycOA3HT0f0nVy55daoo8d+5IN3qC4l7WK5div5/49AH35vqsll3Ch+oPWCUK3naWNbyTOgh35vlR5a+a6q4/+7Tb4UPm/QtPjC6z/y46eGdrxdbDL+7Oyr8+MRf+NPo77pfj3rCfjN5rvlzMbDhPysDAwMzELMAMSMSFoDSTEDMA6VhciA+KxTDxEBsTqg6mBxMnwCSOmYonwPNLJgbYFgCyRyYPUxQcR4oZkTDPFBzkdXAxFjR1HKg2Q1jw/TDwoAVSZwVKiaApB7mX5h7kN3MhMaHmYMcxjB/cyC5CWQ/H5QPCw+YeTC3MyOFCQeS+cjxiBymMLeBxACcZPe0", "weights": "eJwlj00KwjAUhCXmp8TUtnSnXQd6DFfiATyPeB4PIK48RiHr6q60tTE0Pw3ycPMYPoaZN9QV/XvXlUMutFRCW0ZdXxhuOHXc4AAKxetl80VxtWI2YKnKLh9wkKqphaYOxfWSzMSvl3RCEVxCDzmzzCYzOMvOcGarNp2SmbpkbmoUDYdGUChGBBlNzazhUgEBfnyc7sADhis0cBSH/N9AXVPDZ1IVPfG38/MALqDZSDx16TRmVbv9CB0wpFH32huejTgQTzwsKvofeX56AQ=="}}',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,0,'suggestions:1:edition','"740003bac19948a9b8e238f1855d58ac"',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,124,'revision','{"version": "main..26ced0b5ea2b6f3c8b1e5090a6cdbdfae5a6f853", "paths": ["apple/sorting.cpp"], "complete": true, "messages": ["[MPS] Introduce sorting"], "problems": []}',1.7994348264480578899e+09);
INSERT INTO "labelbot_documents" VALUES(1001,124,'pull','{"sha": "26ced0b5ea2b6f3c8b1e5090a6cdbdfae5a6f853", "check": "cb4dc1c566e1", "remind_at": null, "reminded": true, "inherited": null}',NULL);
INSERT INTO "labelbot_documents" VALUES(0,0,'swept-until',1.79822517146589589114e+09,NULL);
INSERT INTO "labelbot_documents" VALUES(1001,0,'training:scheduled','true',1.79831163147565793996e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'swept-until',1.79822517147623300555e+09,NULL);
INSERT INTO "labelbot_documents" VALUES(1001,2,'labels:intended','[{"label": "release notes: cuda", "present": true, "cause": "command", "actor": "outsider", "reason": "comment-1028", "at": 1798225115.0}]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,3,'labels:intended','[{"label": "release notes: cuda", "present": true, "cause": "internal", "actor": null, "reason": "the internal diff has it", "at": 0}]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,5,'labels:intended','[{"label": "release notes: cuda", "present": true, "cause": "successor", "actor": "ada", "reason": "it supersedes #4", "at": 0}]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,6,'labels:intended','[{"label": "landed", "present": true, "cause": "mirror", "actor": null, "reason": "6b4142e2e97b851a319b0fcab23709b40e3fc19f landed it", "at": 0}]',NULL);
INSERT INTO "labelbot_documents" VALUES(1001,0,'training:1:page:0','"[123, \"[MPS] Introduce sorting\", \"apple-fan\", [\"apple/sorting.cpp\"], {\"release notes: mps\": \"area\", \"topic: new features\": \"topic\"}]\n[122, \"[CUDA] Repair pooling\", \"nvidia-fan\", [\"nvidia/pooling.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[121, \"[MPS] Repair matmul\", \"apple-fan\", [\"apple/matmul.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[120, \"[CUDA] Introduce softmax\", \"nvidia-fan\", [\"nvidia/softmax.cpp\"], {\"release notes: cuda\": \"area\", \"topic: new features\": \"topic\"}]\n[119, \"[MPS] Repair padding\", \"apple-fan\", [\"apple/padding.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[118, \"[CUDA] Repair sorting\", \"nvidia-fan\", [\"nvidia/sorting.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[117, \"[MPS] Introduce pooling\", \"apple-fan\", [\"apple/pooling.cpp\"], {\"release notes: mps\": \"area\", \"topic: new features\": \"topic\"}]\n[116, \"[CUDA] Repair matmul\", \"nvidia-fan\", [\"nvidia/matmul.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[115, \"[MPS] Repair softmax\", \"apple-fan\", [\"apple/softmax.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[114, \"[CUDA] Introduce padding\", \"nvidia-fan\", [\"nvidia/padding.cpp\"], {\"release notes: cuda\": \"area\", \"topic: new features\": \"topic\"}]\n[113, \"[MPS] Repair sorting\", \"apple-fan\", [\"apple/sorting.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[112, \"[CUDA] Repair pooling\", \"nvidia-fan\", [\"nvidia/pooling.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n"',1.79839803154409289356e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'training:1:position','["cursor:24", 24, 12]',1.79831163154431200026e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'training:1:page:12','"[111, \"[MPS] Introduce matmul\", \"apple-fan\", [\"apple/matmul.cpp\"], {\"release notes: mps\": \"area\", \"topic: new features\": \"topic\"}]\n[110, \"[CUDA] Repair softmax\", \"nvidia-fan\", [\"nvidia/softmax.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[109, \"[MPS] Repair padding\", \"apple-fan\", [\"apple/padding.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[108, \"[CUDA] Introduce sorting\", \"nvidia-fan\", [\"nvidia/sorting.cpp\"], {\"release notes: cuda\": \"area\", \"topic: new features\": \"topic\"}]\n[107, \"[MPS] Repair pooling\", \"apple-fan\", [\"apple/pooling.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[106, \"[CUDA] Repair matmul\", \"nvidia-fan\", [\"nvidia/matmul.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[105, \"[MPS] Introduce softmax\", \"apple-fan\", [\"apple/softmax.cpp\"], {\"release notes: mps\": \"area\", \"topic: new features\": \"topic\"}]\n[104, \"[CUDA] Repair padding\", \"nvidia-fan\", [\"nvidia/padding.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[103, \"[MPS] Repair sorting\", \"apple-fan\", [\"apple/sorting.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[102, \"[CUDA] Introduce pooling\", \"nvidia-fan\", [\"nvidia/pooling.cpp\"], {\"release notes: cuda\": \"area\", \"topic: new features\": \"topic\"}]\n[101, \"[MPS] Repair matmul\", \"apple-fan\", [\"apple/matmul.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[100, \"[CUDA] Repair softmax\", \"nvidia-fan\", [\"nvidia/softmax.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n"',1.79839803154451203341e+09);
INSERT INTO "labelbot_documents" VALUES(1001,0,'training:1:page:24','""',1.79839803154470396044e+09);
CREATE TABLE labelbot_heads (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	sha TEXT NOT NULL, 
	open BOOLEAN NOT NULL, 
	PRIMARY KEY (repo_id, number)
);
INSERT INTO "labelbot_heads" VALUES(1001,2,'bca210f878deb70f0575e974e7640fc5b404f4a1',1);
INSERT INTO "labelbot_heads" VALUES(1001,3,'929f9640bc8269918a6209919a8e2cc25ec65bf6',1);
INSERT INTO "labelbot_heads" VALUES(1001,4,'9587915e367335b4e286dbc435585857db78c0c5',0);
INSERT INTO "labelbot_heads" VALUES(1001,5,'415d2e4353963c539961c46ad289844f4093ba96',1);
INSERT INTO "labelbot_heads" VALUES(1001,6,'2b9a620b52d24fbdc2b34fb350a34367af53f3c8',0);
INSERT INTO "labelbot_heads" VALUES(1001,124,'26ced0b5ea2b6f3c8b1e5090a6cdbdfae5a6f853',1);
CREATE TABLE labelbot_label_acts (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	folded TEXT NOT NULL, 
	label TEXT NOT NULL, 
	present BOOLEAN NOT NULL, 
	cause TEXT NOT NULL, 
	actor TEXT, 
	reason TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (repo_id, number, folded)
);
INSERT INTO "labelbot_label_acts" VALUES(1001,2,'release notes: cuda','release notes: cuda',1,'command','outsider','comment-1028',1798225115.0);
INSERT INTO "labelbot_label_acts" VALUES(1001,3,'exported','exported',1,'mirror',NULL,'the PR was exported',1.79822519057237195962e+09);
INSERT INTO "labelbot_label_acts" VALUES(1001,3,'release notes: cuda','release notes: cuda',1,'internal',NULL,'the internal diff has it',1.79822519068640494345e+09);
INSERT INTO "labelbot_label_acts" VALUES(1001,4,'release notes: cuda','release notes: cuda',1,'person',NULL,'',1.79822519075842404364e+09);
INSERT INTO "labelbot_label_acts" VALUES(1001,5,'release notes: cuda','release notes: cuda',1,'successor','ada','it supersedes #4',1.79822519584417200083e+09);
INSERT INTO "labelbot_label_acts" VALUES(1001,6,'release notes: cuda','release notes: cuda',1,'person','maintainer','',1798225195.0);
INSERT INTO "labelbot_label_acts" VALUES(1001,6,'landed','landed',1,'mirror',NULL,'6b4142e2e97b851a319b0fcab23709b40e3fc19f landed it',1.79822522600450396537e+09);
CREATE TABLE labelbot_landings (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	sha TEXT NOT NULL, 
	branch TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	diff_id TEXT, 
	reverted_by TEXT, 
	PRIMARY KEY (repo_id, number, sha)
);
INSERT INTO "labelbot_landings" VALUES(1001,6,'6b4142e2e97b851a319b0fcab23709b40e3fc19f','main',1798225080999996658,'D200',NULL);
CREATE TABLE labelbot_paces (
	installation_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	busy_until DOUBLE NOT NULL, 
	PRIMARY KEY (installation_id, name)
);
CREATE TABLE labelbot_repositories (
	repo_id BIGINT NOT NULL, 
	full_name TEXT NOT NULL, 
	installation_id BIGINT, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (repo_id)
);
INSERT INTO "labelbot_repositories" VALUES(1001,'octo/widgets',1012,1798225079.0);
CREATE TABLE labelbot_samples (
	name TEXT NOT NULL, 
	label TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	PRIMARY KEY (name, label)
);
CREATE TABLE labelbot_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT labelbot_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "labelbot_version" VALUES('0002');
CREATE TABLE labelbot_workers (
	worker_id TEXT NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (worker_id)
);
INSERT INTO "labelbot_workers" VALUES('800dbc97-8a97-460f-8d34-6a22f672dd2c',1.79822509718799233434e+09);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('E4029454DEC8F0A13F223723BA9C4ED0','gate',NULL,16,NULL,NULL,1,1,0.25,1798225082000,1798225082071,'labelbot',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('4DB7FBAC1B6D14FB8D9A7CCC388DBBDE','reports',NULL,4,NULL,NULL,1,1,0.25,1798225082000,1798225082083,'labelbot',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('D781712114B659DCC1EEB151345BDB14','upkeep',NULL,3,NULL,NULL,1,1,0.25,1798225082000,1798225082086,'labelbot',1,NULL,NULL,NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('0:0:installation::6d2ce68d23d04af7:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"installation","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo","action":"new_permissions_accepted","removed":[]},"delay":0,"background":false,"format":1},"key":"6d2ce68d23d04af7","delivery":null,"received_at":1798225082.1165276,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:58968c8e774d:e295abe7a17147d1:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"installations"},"delay":0,"background":false,"format":1},"key":"e295abe7a17147d1","delivery":null,"received_at":1798225082.1164699,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:9af4b71c527e:c45c8c998d0a4067:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"deliveries"},"delay":0,"background":false,"format":1},"key":"c45c8c998d0a4067","delivery":null,"received_at":1798225082.1164596,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:9b150bcd5bc8:e2ac0e7162674f01:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo"},"delay":0,"background":true,"format":1},"key":"e2ac0e7162674f01","delivery":null,"received_at":1798225082.1165166,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:ci_event::726e885d56954e49:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_event","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1","branch":null,"owner":null},"delay":0,"background":false,"format":1},"key":"726e885d56954e49","delivery":null,"received_at":1798225082.1161582,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:config_applied::2a9d6539936b443d:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"config_applied","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"fingerprint":"61de88e58ec5"},"delay":0,"background":false,"format":1},"key":"2a9d6539936b443d","delivery":null,"received_at":1798225082.1161156,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:draft:44136fa355b3:f9ea9c219d8948e6:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"draft","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"f9ea9c219d8948e6","delivery":null,"received_at":1798225082.1161377,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:head::93505bac55684e48:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"head","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1"},"delay":0,"background":false,"format":1},"key":"93505bac55684e48","delivery":null,"received_at":1798225082.1162956,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:labels_changed::a453255c0db745ef:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"moved":["bug"]},"delay":0,"background":false,"format":1},"key":"a453255c0db745ef","delivery":null,"received_at":1798225082.1164076,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:labels_changed::ed605496f28e42a5:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"created":"release notes: xpu"},"delay":0,"background":false,"format":1},"key":"ed605496f28e42a5","delivery":null,"received_at":1798225082.1163974,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:landed::c7d99bc83ebd46b0:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"landed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"branch":"main","on_default":true,"commits":[{"sha":"6b4142e2e97b851a319b0fcab23709b40e3fc19f","lands":[6],"relands":[],"reverted_numbers":[],"reverted_commits":[],"reverted_diffs":[],"tail":"Differential Revision: D200\n\nPull Request resolved: https://github.com/octo/widgets/pull/6"}]},"delay":0,"background":false,"format":1},"key":"c7d99bc83ebd46b0","delivery":null,"received_at":1798225082.116379,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:push::f3dba2cf06304fe6:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"push","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":false,"format":1},"key":"f3dba2cf06304fe6","delivery":null,"received_at":1798225082.116077,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:sweep:44136fa355b3:31e463b54b314a92:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"31e463b54b314a92","delivery":null,"received_at":1798225082.116429,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:sweep:8e48af1b15d5:e6ecf538c8134e13:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"until":1798225171.476233},"delay":0,"background":false,"format":1},"key":"e6ecf538c8134e13","delivery":null,"received_at":1798225082.1164443,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:0:train:44136fa355b3:8d8faa865c9e411b:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"train","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"8d8faa865c9e411b","delivery":null,"received_at":1798225082.1164181,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:124:ci_summary:44136fa355b3:bcd02953f979493a:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":0,"background":false,"format":1},"key":"bcd02953f979493a","delivery":null,"received_at":1798225082.1161842,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:124:remind::46c5ff3fa2aa4175:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"remind","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":0,"background":false,"format":1},"key":"46c5ff3fa2aa4175","delivery":null,"received_at":1798225082.116204,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:125:commands::17380125e25744b7:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"commands","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{"said":{"place":"comment","id":1251,"actor":"outsider","at":1798225231.0,"lines":["@labelbot label \"release notes: mps\""],"by_bot":false,"node_id":"Comment_1251","button":"","is_edit":false}},"delay":0,"background":false,"format":1},"key":"17380125e25744b7","delivery":null,"received_at":1798225082.116244,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:125:reconcile:44136fa355b3:a882a189f6c9408d:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"reconcile","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{},"delay":0,"background":false,"format":1},"key":"a882a189f6c9408d","delivery":null,"received_at":1798225082.116173,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:2:ci_summary:5a958e8f833f:f6d196051b324447:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"asked":true},"delay":0,"background":false,"format":1},"key":"f6d196051b324447","delivery":null,"received_at":1798225082.1162708,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:2:merge_group::c76f0c53559740ac:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"merge_group","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"sha":"8a8ec485492bb9442e4988518bbf5b62ed8501a1"},"delay":0,"background":false,"format":1},"key":"c76f0c53559740ac","delivery":null,"received_at":1798225082.1163416,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:2:recheck::3470df1a1d91412b:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"recheck","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{},"delay":0,"background":false,"format":1},"key":"3470df1a1d91412b","delivery":null,"received_at":1798225082.1163123,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('1001:6:closed::f143954402f0419c:1','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"closed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":6,"args":{},"delay":0,"background":false,"format":1},"key":"f143954402f0419c","delivery":null,"received_at":1798225082.1163611,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225082000);
INSERT INTO "workflow_input" VALUES('0:0:installation::9694804fdcde41df:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"installation","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo","action":"new_permissions_accepted","removed":[]},"delay":0,"background":false,"format":1},"key":"9694804fdcde41df","delivery":null,"received_at":1798225083.167378,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:58968c8e774d:423a494ac1ce4456:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"installations"},"delay":0,"background":false,"format":1},"key":"423a494ac1ce4456","delivery":null,"received_at":1798225083.1673484,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:9af4b71c527e:0bf754d6d2984786:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"deliveries"},"delay":0,"background":false,"format":1},"key":"0bf754d6d2984786","delivery":null,"received_at":1798225083.1673331,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:9b150bcd5bc8:294b853ade8d4370:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo"},"delay":0,"background":true,"format":1},"key":"294b853ade8d4370","delivery":null,"received_at":1798225083.1673632,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:ci_event::71f6af3a4e924c4e:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_event","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1","branch":null,"owner":null},"delay":0,"background":false,"format":1},"key":"71f6af3a4e924c4e","delivery":null,"received_at":1798225083.1670775,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:config_applied::f95b30adc51f423d:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"config_applied","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"fingerprint":"61de88e58ec5"},"delay":0,"background":false,"format":1},"key":"f95b30adc51f423d","delivery":null,"received_at":1798225083.167041,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:draft:44136fa355b3:0e9f41dd431946b8:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"draft","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"0e9f41dd431946b8","delivery":null,"received_at":1798225083.1670613,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:head::4096c816a00544ec:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"head","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1"},"delay":0,"background":false,"format":1},"key":"4096c816a00544ec","delivery":null,"received_at":1798225083.1671774,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:labels_changed::73ff8da468384235:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"moved":["bug"]},"delay":0,"background":false,"format":1},"key":"73ff8da468384235","delivery":null,"received_at":1798225083.1672733,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:labels_changed::f25d5bf508b443a4:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"created":"release notes: xpu"},"delay":0,"background":false,"format":1},"key":"f25d5bf508b443a4","delivery":null,"received_at":1798225083.167258,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:landed::168a7e6100da4a40:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"landed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"branch":"main","on_default":true,"commits":[{"sha":"6b4142e2e97b851a319b0fcab23709b40e3fc19f","lands":[6],"relands":[],"reverted_numbers":[],"reverted_commits":[],"reverted_diffs":[],"tail":"Differential Revision: D200\n\nPull Request resolved: https://github.com/octo/widgets/pull/6"}]},"delay":0,"background":false,"format":1},"key":"168a7e6100da4a40","delivery":null,"received_at":1798225083.167243,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:push::2a2b2f06e2394374:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"push","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":false,"format":1},"key":"2a2b2f06e2394374","delivery":null,"received_at":1798225083.167019,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:sweep:44136fa355b3:e3e88945f52d48b1:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"e3e88945f52d48b1","delivery":null,"received_at":1798225083.1673026,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:sweep:8e48af1b15d5:126976a8805946a4:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"until":1798225171.476233},"delay":0,"background":false,"format":1},"key":"126976a8805946a4","delivery":null,"received_at":1798225083.1673179,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:train:44136fa355b3:a3e8e37e203a4f00:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"train","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"a3e8e37e203a4f00","delivery":null,"received_at":1798225083.1672876,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:124:ci_summary:44136fa355b3:63e7655599104ece:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":0,"background":false,"format":1},"key":"63e7655599104ece","delivery":null,"received_at":1798225083.1671102,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:124:remind::805a3105cf704b76:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"remind","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":0,"background":false,"format":1},"key":"805a3105cf704b76","delivery":null,"received_at":1798225083.167127,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:125:commands::463cc282c7e247e6:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"commands","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{"said":{"place":"comment","id":1251,"actor":"outsider","at":1798225231.0,"lines":["@labelbot label \"release notes: mps\""],"by_bot":false,"node_id":"Comment_1251","button":"","is_edit":false}},"delay":0,"background":false,"format":1},"key":"463cc282c7e247e6","delivery":null,"received_at":1798225083.1671448,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:125:reconcile:44136fa355b3:82f8fde613bd451b:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"reconcile","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{},"delay":0,"background":false,"format":1},"key":"82f8fde613bd451b","delivery":null,"received_at":1798225083.1670942,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:2:ci_summary:5a958e8f833f:df93e094de9e49da:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"asked":true},"delay":0,"background":false,"format":1},"key":"df93e094de9e49da","delivery":null,"received_at":1798225083.1671607,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:2:merge_group::6e42567a5f384ca7:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"merge_group","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"sha":"8a8ec485492bb9442e4988518bbf5b62ed8501a1"},"delay":0,"background":false,"format":1},"key":"6e42567a5f384ca7","delivery":null,"received_at":1798225083.1672094,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:2:recheck::b8ffd00b156d4de0:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"recheck","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{},"delay":0,"background":false,"format":1},"key":"b8ffd00b156d4de0","delivery":null,"received_at":1798225083.167194,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:6:closed::5f785f6ebc6640dc:0','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"closed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":6,"args":{},"delay":0,"background":false,"format":1},"key":"5f785f6ebc6640dc","delivery":null,"received_at":1798225083.167225,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('0:0:installation::735459606c614a46:213394697193621','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"installation","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo","action":"new_permissions_accepted","removed":[]},"delay":60,"background":false,"format":1},"key":"735459606c614a46","delivery":null,"received_at":1798225083.1891196,"turn":213394697193621,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:58968c8e774d:3b699ae3fcd848bf:48867735270059','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"installations"},"delay":60,"background":false,"format":1},"key":"3b699ae3fcd848bf","delivery":null,"received_at":1798225083.1890728,"turn":48867735270059,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:9af4b71c527e:3633c2150bc4415a:47874272088442','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"deliveries"},"delay":60,"background":false,"format":1},"key":"3633c2150bc4415a","delivery":null,"received_at":1798225083.1890502,"turn":47874272088442,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('0:0:sweep:9b150bcd5bc8:7a604c6111aa4553:168183722004643','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo"},"delay":60,"background":true,"format":1},"key":"7a604c6111aa4553","delivery":null,"received_at":1798225083.1890967,"turn":168183722004643,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:ci_event::ca01153a15c54a49:137197108879173','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_event","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1","branch":null,"owner":null},"delay":60,"background":false,"format":1},"key":"ca01153a15c54a49","delivery":null,"received_at":1798225083.1886475,"turn":137197108879173,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:config_applied::05117568d1b04283:31665710725596','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"config_applied","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"fingerprint":"61de88e58ec5"},"delay":60,"background":false,"format":1},"key":"05117568d1b04283","delivery":null,"received_at":1798225083.1885931,"turn":31665710725596,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:draft:44136fa355b3:3817d1ba0b0c4dea:108423323366229','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"draft","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":60,"background":true,"format":1},"key":"3817d1ba0b0c4dea","delivery":null,"received_at":1798225083.1886215,"turn":108423323366229,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:head::c87f2234709a4a61:44585005836975','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"head","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1"},"delay":60,"background":false,"format":1},"key":"c87f2234709a4a61","delivery":null,"received_at":1798225083.188814,"turn":44585005836975,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:labels_changed::164b68b388cd4190:200973306654245','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"moved":["bug"]},"delay":60,"background":false,"format":1},"key":"164b68b388cd4190","delivery":null,"received_at":1798225083.1889572,"turn":200973306654245,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:labels_changed::3a9d98f07ba649ba:111497786605163','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"created":"release notes: xpu"},"delay":60,"background":false,"format":1},"key":"3a9d98f07ba649ba","delivery":null,"received_at":1798225083.1889338,"turn":111497786605163,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:landed::564e46793d024ba1:196974794678454','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"landed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"branch":"main","on_default":true,"commits":[{"sha":"6b4142e2e97b851a319b0fcab23709b40e3fc19f","lands":[6],"relands":[],"reverted_numbers":[],"reverted_commits":[],"reverted_diffs":[],"tail":"Differential Revision: D200\n\nPull Request resolved: https://github.com/octo/widgets/pull/6"}]},"delay":60,"background":false,"format":1},"key":"564e46793d024ba1","delivery":null,"received_at":1798225083.1889102,"turn":196974794678454,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:push::2e778dd0c65d4b84:32132632608480','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"push","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":60,"background":false,"format":1},"key":"2e778dd0c65d4b84","delivery":null,"received_at":1798225083.1885285,"turn":32132632608480,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:sweep:44136fa355b3:3759006782db4048:62405654843969','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":60,"background":true,"format":1},"key":"3759006782db4048","delivery":null,"received_at":1798225083.1890032,"turn":62405654843969,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:sweep:8e48af1b15d5:aa493107269649e8:208165527517821','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"until":1798225171.476233},"delay":60,"background":false,"format":1},"key":"aa493107269649e8","delivery":null,"received_at":1798225083.189027,"turn":208165527517821,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:0:train:44136fa355b3:7946c5aa94574372:30481839038582','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"train","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":60,"background":true,"format":1},"key":"7946c5aa94574372","delivery":null,"received_at":1798225083.1889796,"turn":30481839038582,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:124:ci_summary:44136fa355b3:0ca2ca9d156b495f:155706653348269','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":60,"background":false,"format":1},"key":"0ca2ca9d156b495f","delivery":null,"received_at":1798225083.1886995,"turn":155706653348269,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:124:remind::e80fe38dae38458e:170394178721560','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"remind","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":60,"background":false,"format":1},"key":"e80fe38dae38458e","delivery":null,"received_at":1798225083.1887236,"turn":170394178721560,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:125:commands::43a038780b99456b:149316713857073','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"commands","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{"said":{"place":"comment","id":1251,"actor":"outsider","at":1798225231.0,"lines":["@labelbot label \"release notes: mps\""],"by_bot":false,"node_id":"Comment_1251","button":"","is_edit":false}},"delay":60,"background":false,"format":1},"key":"43a038780b99456b","delivery":null,"received_at":1798225083.1887488,"turn":149316713857073,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:125:reconcile:44136fa355b3:79fbd1cb6b0d4d50:218170448093890','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"reconcile","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{},"delay":60,"background":false,"format":1},"key":"79fbd1cb6b0d4d50","delivery":null,"received_at":1798225083.188674,"turn":218170448093890,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:2:ci_summary:5a958e8f833f:710327c34a94437a:6263689072972','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"asked":true},"delay":60,"background":false,"format":1},"key":"710327c34a94437a","delivery":null,"received_at":1798225083.1887872,"turn":6263689072972,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:2:merge_group::b051927b27fc4922:229878190129128','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"merge_group","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"sha":"8a8ec485492bb9442e4988518bbf5b62ed8501a1"},"delay":60,"background":false,"format":1},"key":"b051927b27fc4922","delivery":null,"received_at":1798225083.1888633,"turn":229878190129128,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:2:recheck::8c055571a89d413b:5062646706851','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"recheck","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{},"delay":60,"background":false,"format":1},"key":"8c055571a89d413b","delivery":null,"received_at":1798225083.1888392,"turn":5062646706851,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
INSERT INTO "workflow_input" VALUES('1001:6:closed::d688c03dc8044d4c:238706996587668','{"namedArgs":{},"positionalArgs":[{"job":{"kind":"closed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":6,"args":{},"delay":60,"background":false,"format":1},"key":"d688c03dc8044d4c","delivery":null,"received_at":1798225083.188887,"turn":238706996587668,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}',1798225083000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('1001:0:config_applied::2a9d6539936b443d:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:2:merge_group::c76f0c53559740ac:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:2:ci_summary:5a958e8f833f:f6d196051b324447:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:0:ci_event::726e885d56954e49:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:124:ci_summary:44136fa355b3:bcd02953f979493a:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:124:remind::46c5ff3fa2aa4175:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:0:sweep:8e48af1b15d5:e6ecf538c8134e13:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('0:0:installation::6d2ce68d23d04af7:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:6:closed::f143954402f0419c:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:2:recheck::3470df1a1d91412b:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('0:0:sweep:58968c8e774d:e295abe7a17147d1:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:125:commands::17380125e25744b7:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:0:draft:44136fa355b3:f9ea9c219d8948e6:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:0:head::93505bac55684e48:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('0:0:sweep:9b150bcd5bc8:e2ac0e7162674f01:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:0:labels_changed::a453255c0db745ef:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:125:reconcile:44136fa355b3:a882a189f6c9408d:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('0:0:sweep:9af4b71c527e:c45c8c998d0a4067:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:0:sweep:44136fa355b3:31e463b54b314a92:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:0:labels_changed::ed605496f28e42a5:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225082000);
INSERT INTO "workflow_output" VALUES('1001:0:train:44136fa355b3:8d8faa865c9e411b:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225083000);
INSERT INTO "workflow_output" VALUES('1001:0:landed::c7d99bc83ebd46b0:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225083000);
INSERT INTO "workflow_output" VALUES('1001:0:push::f3dba2cf06304fe6:1',NULL,'{"name":"GaveUp","message":"Resource not accessible by integration","code":null}',1798225083000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('0:0:installation::6d2ce68d23d04af7:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','90a61822-537d-4283-92a6-b116a7a0f0d4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:58968c8e774d:e295abe7a17147d1:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798225082000,NULL,225082117,'0:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','e57a1abd-eed7-45af-9317-c3e471e794fd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:9af4b71c527e:c45c8c998d0a4067:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798225082000,NULL,225082117,'0:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','ddcaf26f-3cb3-4dd8-b406-71f12b09f4f6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:9b150bcd5bc8:e2ac0e7162674f01:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798225082000,NULL,1225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','cd09a400-9d7b-4b5a-b9dc-81d3461ac28e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:ci_event::726e885d56954e49:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'reports',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','e91f7462-b4d1-4091-9382-ff63f1ea5747',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:config_applied::2a9d6539936b443d:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','aefb09d5-bbb3-4451-918c-ec51eeceebfd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:draft:44136fa355b3:f9ea9c219d8948e6:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'reports',NULL,NULL,NULL,1798225082000,NULL,1225082117,'1012:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','3cfd6363-a238-4c28-b46b-985be46e0743',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:head::93505bac55684e48:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','c469146a-67f0-412c-b8f7-9d88e35ee32d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:labels_changed::a453255c0db745ef:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','2a7f2eab-3df3-4ece-952f-a65dc814bf59',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:labels_changed::ed605496f28e42a5:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','478905a5-301d-4062-a3eb-4e70d6d5862a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:landed::c7d99bc83ebd46b0:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225083000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225083000,'null',NULL,NULL,0,'labelbot','6f8eed8e-7c42-4618-96f0-0c8cff1b8b57',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:push::f3dba2cf06304fe6:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225083000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225083000,NULL,225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225083000,'null',NULL,NULL,0,'labelbot','288fad9b-d3cc-40ab-95cc-5bc050e4d1b4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:sweep:44136fa355b3:31e463b54b314a92:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798225082000,NULL,1225082117,'1012:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','da79c9c8-2a46-40fa-bce6-f13284a747f6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:sweep:8e48af1b15d5:e6ecf538c8134e13:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','78f04bb9-dc30-44da-a4cf-cf4961db92f9',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:train:44136fa355b3:8d8faa865c9e411b:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'upkeep',NULL,NULL,NULL,1798225082000,NULL,1225082117,'1012:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','e46ca30a-5c16-4660-8ad1-366611daf79f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:124:ci_summary:44136fa355b3:bcd02953f979493a:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'reports',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','1744f9c2-3da1-446b-a0ff-6b3e3932fa70',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:124:remind::46c5ff3fa2aa4175:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:3',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','6898f762-7034-4beb-9df0-2d7a6d1adb99',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:125:commands::17380125e25744b7:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:4',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','52ddae0b-da38-4ec6-adb4-8dffbb376dc7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:125:reconcile:44136fa355b3:a882a189f6c9408d:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:4',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','d9a97a95-6a84-4e62-8f35-d2d3a72b5235',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:ci_summary:5a958e8f833f:f6d196051b324447:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'reports',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','ac2f62ea-ca93-4d83-a0b6-4834a1534cac',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:merge_group::c76f0c53559740ac:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','42bffb74-c66a-4d9c-8973-1f469cb830a0',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:recheck::3470df1a1d91412b:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','29407efd-22fe-4d0c-81b0-77f52f3f2c22',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:6:closed::f143954402f0419c:1','ERROR','job',NULL,NULL,NULL,NULL,NULL,NULL,'800dbc97-8a97-460f-8d34-6a22f672dd2c',1798225082000,1798225082000,'1',NULL,NULL,NULL,1,'gate',NULL,NULL,NULL,1798225082000,NULL,225082117,'1012:6',NULL,NULL,NULL,'portable_json',NULL,0,0,1798225082000,'null',NULL,NULL,0,'labelbot','c55d1d5d-7d2f-4071-906e-66020cf6332d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:installation::9694804fdcde41df:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','7c642e81-3e2a-42e2-852e-393eb27c6fd9',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:58968c8e774d:423a494ac1ce4456:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,225083168,'0:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','95ded7f9-b1e3-44b6-897d-065ce4618ac1',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:9af4b71c527e:0bf754d6d2984786:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,225083168,'0:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','c43fe8f7-e0d2-4631-a34e-f5d550afde7b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:9b150bcd5bc8:294b853ade8d4370:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,1225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','bff41947-cb7e-4b27-a802-a504b6ad0597',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:ci_event::71f6af3a4e924c4e:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'reports',NULL,NULL,NULL,NULL,NULL,225083168,'1012:2',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','0f31de06-aa9c-4516-9a9f-457306e38d11',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:config_applied::f95b30adc51f423d:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','97815ee3-5130-48ca-a27e-7a38a008c0d8',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:draft:44136fa355b3:0e9f41dd431946b8:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'reports',NULL,NULL,NULL,NULL,NULL,1225083168,'1012:2',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','72866be5-2382-46e3-9466-f5305a0992ce',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:head::4096c816a00544ec:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','83ed1d91-53ab-4f18-9bd8-24549030de86',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:labels_changed::73ff8da468384235:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','ed54dac9-cd2a-45b5-b9d6-c0be1f2c5d86',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:labels_changed::f25d5bf508b443a4:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','366f6c62-5c70-4d58-8c22-e962b5b5b45c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:landed::168a7e6100da4a40:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','ef9378a2-c392-474a-8626-357763fd70fd',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:push::2a2b2f06e2394374:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','2c30a481-fbe0-4265-b8f9-6e6b76b508b9',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:sweep:44136fa355b3:e3e88945f52d48b1:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,1225083168,'1012:1',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','0fa6cc07-a498-4e5e-9e04-394745113b8a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:sweep:8e48af1b15d5:126976a8805946a4:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,225083168,'1012:1',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','8521ee38-7891-4ab3-ad1b-7620ace2940c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:train:44136fa355b3:a3e8e37e203a4f00:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,1225083168,'1012:1',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','a912aeb8-6e00-4552-b72e-c7bf22b9bad4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:124:ci_summary:44136fa355b3:63e7655599104ece:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'reports',NULL,NULL,NULL,NULL,NULL,225083168,'1012:0',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','176c6aa1-77a2-4f7a-a1d6-200a975a069b',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:124:remind::805a3105cf704b76:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:3',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','b86ac374-0dcd-4c34-b5c8-a9cfcf6ef3b2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:125:commands::463cc282c7e247e6:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:4',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','986390a3-744c-43d3-9133-512163d404c2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:125:reconcile:44136fa355b3:82f8fde613bd451b:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:4',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','5e79f2e1-b9d6-4f4c-9d24-4a099839388a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:ci_summary:5a958e8f833f:df93e094de9e49da:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'reports',NULL,NULL,NULL,NULL,NULL,225083168,'1012:1',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','8951ae6a-9fa3-4128-8b3d-8f5ee89fba92',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:merge_group::6e42567a5f384ca7:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:2',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','c4065ed2-9e0c-4983-b440-17d289efdc48',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:recheck::b8ffd00b156d4de0:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:2',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','b4492e3d-b83f-4b62-9d26-fc37903e178a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:6:closed::5f785f6ebc6640dc:0','ENQUEUED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083168,'1012:6',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'labelbot','6c175c30-8147-445d-9b2e-926a36009e6a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:installation::735459606c614a46:213394697193621','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,225083190,'1012:0',NULL,NULL,NULL,'portable_json',1798225143189,0,0,NULL,'null',NULL,NULL,0,'labelbot','14f2d913-835b-4572-ac6c-2e8e18767d70',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:58968c8e774d:3b699ae3fcd848bf:48867735270059','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,225083190,'0:0',NULL,NULL,NULL,'portable_json',1798225143190,0,0,NULL,'null',NULL,NULL,0,'labelbot','bbc79f9e-67e8-4b76-9243-b9bacaae7203',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:9af4b71c527e:3633c2150bc4415a:47874272088442','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,225083190,'0:0',NULL,NULL,NULL,'portable_json',1798225143191,0,0,NULL,'null',NULL,NULL,0,'labelbot','7f37e9a5-f053-482c-8435-e48246bf2444',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0:0:sweep:9b150bcd5bc8:7a604c6111aa4553:168183722004643','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,1225083190,'1012:0',NULL,NULL,NULL,'portable_json',1798225143192,0,0,NULL,'null',NULL,NULL,0,'labelbot','d1a2d289-7ddf-41b3-98cb-1df9abc79458',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:ci_event::ca01153a15c54a49:137197108879173','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'reports',NULL,NULL,NULL,NULL,NULL,225083189,'1012:2',NULL,NULL,NULL,'portable_json',1798225143193,0,0,NULL,'null',NULL,NULL,0,'labelbot','e49abb57-e512-4978-bb52-1900bdf60305',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:config_applied::05117568d1b04283:31665710725596','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:0',NULL,NULL,NULL,'portable_json',1798225143193,0,0,NULL,'null',NULL,NULL,0,'labelbot','71ac87fd-05a4-4e14-8e03-60dec652157a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:draft:44136fa355b3:3817d1ba0b0c4dea:108423323366229','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'reports',NULL,NULL,NULL,NULL,NULL,1225083189,'1012:2',NULL,NULL,NULL,'portable_json',1798225143194,0,0,NULL,'null',NULL,NULL,0,'labelbot','8aa98d9b-bab8-4405-952e-5978e56b73b6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:head::c87f2234709a4a61:44585005836975','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:0',NULL,NULL,NULL,'portable_json',1798225143195,0,0,NULL,'null',NULL,NULL,0,'labelbot','626ca1b6-9f8b-4efc-b6ea-568e92f87883',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:labels_changed::164b68b388cd4190:200973306654245','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:0',NULL,NULL,NULL,'portable_json',1798225143196,0,0,NULL,'null',NULL,NULL,0,'labelbot','43888a42-de75-4a36-ad71-eed79c2e5839',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:labels_changed::3a9d98f07ba649ba:111497786605163','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:0',NULL,NULL,NULL,'portable_json',1798225143196,0,0,NULL,'null',NULL,NULL,0,'labelbot','51ea9762-4138-4548-ab5e-d1df1259f3e0',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:landed::564e46793d024ba1:196974794678454','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:0',NULL,NULL,NULL,'portable_json',1798225143197,0,0,NULL,'null',NULL,NULL,0,'labelbot','02896263-676c-48c2-963a-4fcb41721cb4',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:push::2e778dd0c65d4b84:32132632608480','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:0',NULL,NULL,NULL,'portable_json',1798225143198,0,0,NULL,'null',NULL,NULL,0,'labelbot','a132c097-f4f4-4589-a3c8-8a7a83dc332a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:sweep:44136fa355b3:3759006782db4048:62405654843969','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,1225083190,'1012:1',NULL,NULL,NULL,'portable_json',1798225143198,0,0,NULL,'null',NULL,NULL,0,'labelbot','27b172b5-1268-4651-a302-eb4c230afb39',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:sweep:8e48af1b15d5:aa493107269649e8:208165527517821','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,225083190,'1012:1',NULL,NULL,NULL,'portable_json',1798225143199,0,0,NULL,'null',NULL,NULL,0,'labelbot','1e3230ff-69d3-46e6-b23f-f08ff21bd982',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:0:train:44136fa355b3:7946c5aa94574372:30481839038582','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'upkeep',NULL,NULL,NULL,NULL,NULL,1225083189,'1012:1',NULL,NULL,NULL,'portable_json',1798225143200,0,0,NULL,'null',NULL,NULL,0,'labelbot','995c0ead-894a-4342-866f-93ea9b7fc139',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:124:ci_summary:44136fa355b3:0ca2ca9d156b495f:155706653348269','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'reports',NULL,NULL,NULL,NULL,NULL,225083189,'1012:0',NULL,NULL,NULL,'portable_json',1798225143200,0,0,NULL,'null',NULL,NULL,0,'labelbot','3fb01304-9577-41a5-b824-8e9c17510a90',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:124:remind::e80fe38dae38458e:170394178721560','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:3',NULL,NULL,NULL,'portable_json',1798225143201,0,0,NULL,'null',NULL,NULL,0,'labelbot','ae88a7db-76f6-44d8-b5cb-22d97c157435',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:125:commands::43a038780b99456b:149316713857073','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:4',NULL,NULL,NULL,'portable_json',1798225143202,0,0,NULL,'null',NULL,NULL,0,'labelbot','c7cadf92-af97-4936-a9c3-554166593fe5',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:125:reconcile:44136fa355b3:79fbd1cb6b0d4d50:218170448093890','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:4',NULL,NULL,NULL,'portable_json',1798225143203,0,0,NULL,'null',NULL,NULL,0,'labelbot','3a5879b0-e4ed-4185-830e-8be70b2e46af',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:ci_summary:5a958e8f833f:710327c34a94437a:6263689072972','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'reports',NULL,NULL,NULL,NULL,NULL,225083189,'1012:1',NULL,NULL,NULL,'portable_json',1798225143203,0,0,NULL,'null',NULL,NULL,0,'labelbot','6c8910b1-077a-4cc5-a68d-b7f75eb0c4bf',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:merge_group::b051927b27fc4922:229878190129128','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:2',NULL,NULL,NULL,'portable_json',1798225143204,0,0,NULL,'null',NULL,NULL,0,'labelbot','23651323-5342-4fe0-831d-cef3223b0072',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:2:recheck::8c055571a89d413b:5062646706851','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:2',NULL,NULL,NULL,'portable_json',1798225143205,0,0,NULL,'null',NULL,NULL,0,'labelbot','06a1fcb2-9c9e-44f3-83e9-129bc1fe90ca',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:6:closed::d688c03dc8044d4c:238706996587668','DELAYED','job',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798225083000,1798225083000,'1',NULL,NULL,NULL,0,'gate',NULL,NULL,NULL,NULL,NULL,225083189,'1012:6',NULL,NULL,NULL,'portable_json',1798225143206,0,0,NULL,'null',NULL,NULL,0,'labelbot','4a0d74ef-9fc1-4cc3-9fff-0061f460d245',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX labelbot_heads_by_sha ON labelbot_heads (repo_id, sha);
CREATE INDEX labelbot_documents_by_expiry ON labelbot_documents (expires_at);
CREATE INDEX labelbot_diff_links_by_diff ON labelbot_diff_links (repo_id, diff_id);
CREATE INDEX labelbot_diff_reports_by_diff ON labelbot_diff_reports (repo_id, diff_id);
CREATE INDEX labelbot_landings_by_diff ON labelbot_landings (repo_id, diff_id);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
COMMIT;
