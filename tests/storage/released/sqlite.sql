BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE articles (
	topic_key INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	characters INTEGER NOT NULL, 
	added_at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (topic_key, number), 
	FOREIGN KEY(topic_key) REFERENCES topics ("key") ON DELETE CASCADE, 
	UNIQUE (topic_key, digest)
);
INSERT INTO "articles" VALUES(1,1,'694e492d568ae9206fbca0078d29d4cbc48a13469c018b7f076d5b4463fc78d6',227,1.79890117220501303671e+09,'{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams. The city opened a free ferry service for commuters on Tuesday morning. A bakery near the quay handed out coffee to stranded drivers.","id":"article-1","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,2,'ccdbd7292be638daf31a61097f79e83bdc79fca3fffdf6e4b6fedbd38265d5e6',19,1.79890117232301688194e+09,'{"text":"Ship 0 has arrived.","id":"article-2","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,3,'9a7f099a071b54009a36f6b7c05382fbd14bf296883f01f4819c27c20f56a07c',19,1.79890117232301688194e+09,'{"text":"Ship 1 has arrived.","id":"article-3","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,4,'4178dfe60a1a1c515572f87a56eb36ea66a0a648c226c9c0454fe64391ca5b36',19,1.79890117232301688194e+09,'{"text":"Ship 2 has arrived.","id":"article-4","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,5,'3a7ef786197aacf3dec02e76427946588bf2abad814c121c357c0305d064899b',19,1.79890117232301688194e+09,'{"text":"Ship 3 has arrived.","id":"article-5","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,6,'0ca7cd8f37d49a444bbc94b7ab3ef2eab7152e17c394d8c8170f51ebfa567a05',19,1.79890117232301688194e+09,'{"text":"Ship 4 has arrived.","id":"article-6","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,7,'6d180fd9abef122eb7ceb0210d41824860995329d2c7cf3e61859b83b0031d1e',19,1.79890117232301688194e+09,'{"text":"Ship 5 has arrived.","id":"article-7","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,8,'530197a295153586d22155e5811327019adb9564f7b8c970463c1d109929ee5c',19,1.79890117232301688194e+09,'{"text":"Ship 6 has arrived.","id":"article-8","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,9,'5ba6d79c0ebd2e95a2fb8e9c6363ef24ce244ffd409dee2651709bf5638aa9d5',19,1.79890117232301688194e+09,'{"text":"Ship 7 has arrived.","id":"article-9","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,10,'300b6f30e47b784adbf5300bdf52821145c7be3ccecd08c3c2a2d7120d8ede5d',19,1.79890117232301688194e+09,'{"text":"Ship 8 has arrived.","id":"article-10","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,11,'838da9805ac6d4cfb8aac1f933932510fdff31fffa0e865438c840bb023fdb2f',19,1.79890117232301688194e+09,'{"text":"Ship 9 has arrived.","id":"article-11","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,12,'4376afa37cb5243d623610df48734c7456886fb082c41a52212cd23895f3eb74',20,1.79890117232301688194e+09,'{"text":"Ship 10 has arrived.","id":"article-12","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,13,'d50791875484c623c43f97bf187635831d372e1a5bdf1e301e6e2391a94b390c',20,1.79890117232301688194e+09,'{"text":"Ship 11 has arrived.","id":"article-13","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,14,'1443e4f4c5f0daab56fb90593f3e395deaa785dd119c5741fad623223b01e8aa',20,1.79890117232301688194e+09,'{"text":"Ship 12 has arrived.","id":"article-14","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,15,'c1ce84af2a467b1ea221093240149aeeb3c72d8e7eef365ef5739d0dbe596a1e',20,1.79890117232301688194e+09,'{"text":"Ship 13 has arrived.","id":"article-15","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,16,'5dfabb2ebd22e14cdec542762c28223db66bff1988f7f1b95c7688cecab4991e',20,1.79890117232301688194e+09,'{"text":"Ship 14 has arrived.","id":"article-16","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,17,'f2b8c8eac84e810faea7ccce8fe62eae4e88f3790950e1598353d13248c00b2c',20,1.79890117232301688194e+09,'{"text":"Ship 15 has arrived.","id":"article-17","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,18,'ebfa7e4367dcf1a9571f85355a911ee2b7245f6269b121b56e9f9b39707bc858',20,1.79890117232301688194e+09,'{"text":"Ship 16 has arrived.","id":"article-18","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,19,'2c03a522e667fd1257c4e7ab932bad5f24f21575f8e5b05334de61cc23210a29',20,1.79890117232301688194e+09,'{"text":"Ship 17 has arrived.","id":"article-19","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,20,'e755180db7426bde53b3765759135ae9915a2c77b46de0f7b189f8d562777ed2',20,1.79890117232301688194e+09,'{"text":"Ship 18 has arrived.","id":"article-20","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,21,'045efcaf83370d821dbedd4c73b7568f1d3bcfd5dc0997b5810d821f63a7547b',20,1.79890117232301688194e+09,'{"text":"Ship 19 has arrived.","id":"article-21","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,22,'424d4b90b0835de16429fa89b5ce6919629e462e8f5a3bbd83391732fb4a2c97',20,1.79890117232301688194e+09,'{"text":"Ship 20 has arrived.","id":"article-22","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,23,'189f4643a38394c502a44e536bbcd505f00cc9e7979e9d0ce1aa36d05eb5975f',20,1.79890117232301688194e+09,'{"text":"Ship 21 has arrived.","id":"article-23","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,24,'47930f00dd3e61a756fbc35ee010862f85f5980ef0d8d5d3a37f4e2b8dca540b',20,1.79890117232301688194e+09,'{"text":"Ship 22 has arrived.","id":"article-24","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,25,'222e7956b80cfbf5f0609f7b29de56169253fbccaf827a68302300cd7ba214c8',20,1.79890117232301688194e+09,'{"text":"Ship 23 has arrived.","id":"article-25","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,26,'00ad4b8b0e193e0ffdb9719d1c1bbea17659d6bd8aba8fc4999b9415282883a4',20,1.79890117232301688194e+09,'{"text":"Ship 24 has arrived.","id":"article-26","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,27,'42097312e37f5c80e2f80be262e2d420bf02cb69841b5c9501b3549316723393',20,1.79890117232301688194e+09,'{"text":"Ship 25 has arrived.","id":"article-27","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,28,'160557a2584b6cd3c7909c416870ee64dac6dff74a00e26dafc68276c2df9a1d',20,1.79890117232301688194e+09,'{"text":"Ship 26 has arrived.","id":"article-28","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,29,'08858b51be7f5470e7db093ad7396d1714a91ddc8ee8865cf62d43a3c3016f9a',20,1.79890117232301688194e+09,'{"text":"Ship 27 has arrived.","id":"article-29","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,30,'d9ba8b9c5fbac5551f589d9d799fad30aef7708a2605b4cc4e66d638dd3601b9',20,1.79890117232301688194e+09,'{"text":"Ship 28 has arrived.","id":"article-30","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,31,'af872dedee1f2dc4955ae98f305f8c41ff41c8c53bfb0a96d6bca13429ac5f1d',20,1.79890117232301688194e+09,'{"text":"Ship 29 has arrived.","id":"article-31","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,32,'6ab074937daaf5cec017d367a9a94d192f6255f3e689211ad81137ff0de5dc79',20,1.79890117232301688194e+09,'{"text":"Ship 30 has arrived.","id":"article-32","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,33,'ac51be9849e04ecba93cef6e850d47be59e5563bd69db77662cfbc6319f96906',20,1.79890117232301688194e+09,'{"text":"Ship 31 has arrived.","id":"article-33","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,34,'3f86f86e632333955d5f2c7a6481d96ad6e75e535c12b94bb37b0d8e1cba6398',20,1.79890117232301688194e+09,'{"text":"Ship 32 has arrived.","id":"article-34","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,35,'a6aff8ea24a9284f0b468e43c46773cbe02cc64a0bfb247ca47f21449120eb3b',20,1.79890117232301688194e+09,'{"text":"Ship 33 has arrived.","id":"article-35","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,36,'441691d4c128d32630c19f13301f58b54fdccfb24b96a5b8be4ebbbc4057f601',20,1.79890117232301688194e+09,'{"text":"Ship 34 has arrived.","id":"article-36","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,37,'b20998bfe499efd422f5bb1dbdcc0801be6511879f5993e5f0d18a11a1f1dc79',20,1.79890117232301688194e+09,'{"text":"Ship 35 has arrived.","id":"article-37","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,38,'e9b07ca47b0932fbbdbbf33a83d3494128c60c1dd1b993e738a972c759d784d6',20,1.79890117232301688194e+09,'{"text":"Ship 36 has arrived.","id":"article-38","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,39,'b8d426db87cc17a38c6f8e45de856e12a8eff23b82b391bc48866de9770a478d',20,1.79890117232301688194e+09,'{"text":"Ship 37 has arrived.","id":"article-39","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,40,'31acef333e3c4883f769b6a9aa535dd52c8a5b37c8409f32f5d77f66dd417232',20,1.79890117232301688194e+09,'{"text":"Ship 38 has arrived.","id":"article-40","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,41,'721c6709a6886c1ec3f4a4143878de4004740e9ff88dc0eb7a36e516fde544c4',20,1.79890117232301688194e+09,'{"text":"Ship 39 has arrived.","id":"article-41","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,42,'2072ccaa41ab174b71db81d99accc2e1865458569683937b42eb83af44a9612e',20,1.79890117232398247717e+09,'{"text":"Ship 40 has arrived.","id":"article-42","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,43,'0355a4b1fe96d4a545146ac0de20372273e3269a7e91c0ff530d85dfa660dfa1',20,1.79890117232398247717e+09,'{"text":"Ship 41 has arrived.","id":"article-43","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,44,'2d5e3365964428f34b2f3299f4f3fcfd6222ffa3c1cb957a171bfb1faeda0971',20,1.79890117232398247717e+09,'{"text":"Ship 42 has arrived.","id":"article-44","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,45,'80b92e8863e9fb933ec15ec154179ae7be37cd85d70fa55e854a4dc56e05d455',20,1.79890117232398247717e+09,'{"text":"Ship 43 has arrived.","id":"article-45","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,46,'c3a863f7a62080fa2c356900be7726712c1d54d1b52c96404f53454dd105f8ab',20,1.79890117232398247717e+09,'{"text":"Ship 44 has arrived.","id":"article-46","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,47,'70c7b082a686feb386dd9ec919107a20d4f753167bf79cf8509b445727e69dcd',20,1.79890117232398247717e+09,'{"text":"Ship 45 has arrived.","id":"article-47","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,48,'2278d8ad31f2dff24a8870785656c67d134c28838a3c5f0295ab1d7e0ee36a48',20,1.79890117232398247717e+09,'{"text":"Ship 46 has arrived.","id":"article-48","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,49,'f23a66a38d7d3432f296f8ce38500846041dfb55fcbc5e39492d649cbaffc2aa',20,1.79890117232398247717e+09,'{"text":"Ship 47 has arrived.","id":"article-49","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,50,'783a0823178563101a675e9bdfffb6bb4e4a23cba31ed54e6a2f37cbbf0b8843',20,1.79890117232398247717e+09,'{"text":"Ship 48 has arrived.","id":"article-50","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,51,'1e6424108f7b574e0883473d0a6b3f3d353235f7f7da5729abb9bb609c19c0d4',20,1.79890117232398247717e+09,'{"text":"Ship 49 has arrived.","id":"article-51","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,52,'3fc706b17311606008359394f994d7dc13e5e7dd3c0da6578c1ffa25cea2143e',20,1.79890117232398247717e+09,'{"text":"Ship 50 has arrived.","id":"article-52","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,53,'4747bcfd1ae75374dee7fb61804f1044d638ed575b73b7a1a94cfbe68fee9820',20,1.79890117232398247717e+09,'{"text":"Ship 51 has arrived.","id":"article-53","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,54,'f74769f74f95a7c6b82e586644147b87cd00d8ba9634621653bbf7a689fcc524',20,1.79890117232398247717e+09,'{"text":"Ship 52 has arrived.","id":"article-54","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,55,'c4b18b29b7688e71e785364af517ad728f1441490092fbce27d2d21965cfe219',20,1.79890117232398247717e+09,'{"text":"Ship 53 has arrived.","id":"article-55","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,56,'2b9addf6e4b849d82cb2d7ac314859e890daf219668a4f6e531d188b60ca47b5',20,1.79890117232398247717e+09,'{"text":"Ship 54 has arrived.","id":"article-56","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,57,'8f3922f5a63d99f6505064e156fa7aa4a0ca73dfa4b2d341a6477909631b05ed',20,1.79890117232398247717e+09,'{"text":"Ship 55 has arrived.","id":"article-57","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,58,'4dbe3f2b0f337e9efb82458136a71b757d47b74db3fbbdc123bbc4f467d0b709',20,1.79890117232398247717e+09,'{"text":"Ship 56 has arrived.","id":"article-58","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,59,'5d850faf861d46cc35f775b5eedc158f282f87ce993730c3ded4046e4dfa22d6',20,1.79890117232398247717e+09,'{"text":"Ship 57 has arrived.","id":"article-59","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,60,'83f5e133e227345d236b624b39a66b61b2d52129a291fc53617e4f485d0ffed8',20,1.79890117232398247717e+09,'{"text":"Ship 58 has arrived.","id":"article-60","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,61,'664b0ce09284cc019948931c7e30ee512f97345c4cd4e555eb27e10ca03caae2',20,1.79890117232398247717e+09,'{"text":"Ship 59 has arrived.","id":"article-61","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,62,'0cd7a25c471486180e27817d6160749cab15dc50cfaaa8b91cd7a0306eb44b2c',20,1.79890117232398247717e+09,'{"text":"Ship 60 has arrived.","id":"article-62","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,63,'e6b01d5d01d8cb28c7476329397e60bcaeb6dcb1a66f3d5e671f7ad7e73173f0',20,1.79890117232398247717e+09,'{"text":"Ship 61 has arrived.","id":"article-63","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,64,'43e20ed828514181cec9aacb2d6509bb8c172b0f96bc0ff5dad809f6ef64e647',20,1.79890117232398247717e+09,'{"text":"Ship 62 has arrived.","id":"article-64","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,65,'1acf8e4448ac6a1aed0aedbc1d54be4b22b681099d04285165d367221a7cf5b0',20,1.79890117232398247717e+09,'{"text":"Ship 63 has arrived.","id":"article-65","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,66,'0e39b4b4100578b3e9d932e4a5f1f1a626a97619be9543dec6f218c0966bdf63',20,1.79890117232398247717e+09,'{"text":"Ship 64 has arrived.","id":"article-66","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,67,'81a68e19ba02193878145607ca49e292b5169573d7a458caad28bb3433dfd04f',20,1.79890117232398247717e+09,'{"text":"Ship 65 has arrived.","id":"article-67","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,68,'fc8bcc6c6015ea8db5658dde9520c65bd33496f10cea9e5eb18ada1f5644d3f3',20,1.79890117232398247717e+09,'{"text":"Ship 66 has arrived.","id":"article-68","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,69,'adfb77a41e19e97aa6cd1b67cc26093b40a62b1ec1936f0ddf1975b9eb3154e7',20,1.79890117232398247717e+09,'{"text":"Ship 67 has arrived.","id":"article-69","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,70,'228bb6bc9cfd9a7fbd587b0a0516f371faa90e5195c2fbfa2d8c1b476a80c983',20,1.79890117232398247717e+09,'{"text":"Ship 68 has arrived.","id":"article-70","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,71,'ae880208ba8d1cb40bb09dc0342813b27c9af75775af265aa953f2753988fc85',20,1.79890117232398247717e+09,'{"text":"Ship 69 has arrived.","id":"article-71","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,72,'a22d381396cd712eeb08df88a29c36cf34718e5587b8373b73c329abcbf6845c',20,1.79890117232398247717e+09,'{"text":"Ship 70 has arrived.","id":"article-72","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,73,'4e90246620abb1c007b9970979e4308e5d49d5c4bbb81de9346c9b6c2c498739',20,1.79890117232398247717e+09,'{"text":"Ship 71 has arrived.","id":"article-73","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,74,'7cf54081929dfdb62a5c356b07b22335a047ab6353e2c6bd2ed6f025d9a3d01d',20,1.79890117232398247717e+09,'{"text":"Ship 72 has arrived.","id":"article-74","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,75,'5b15cb1313f91d8c26d6f9802ab6078e8736351667c9d743678d4eb894c9617f',20,1.79890117232398247717e+09,'{"text":"Ship 73 has arrived.","id":"article-75","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,76,'b9f6ba149fbb3fb6928ae2db4c1974d719eba732f203f00a6ae0a2c0d214e437',20,1.79890117232398247717e+09,'{"text":"Ship 74 has arrived.","id":"article-76","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,77,'3ccdf0b396689ba56eb8e301462d43b8b600451395e19349f3d723cfbdce4313',20,1.79890117232398247717e+09,'{"text":"Ship 75 has arrived.","id":"article-77","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,78,'5429f57f12b155d9ccde691d524a86311c321e470a06a0ca3940e811e23f4499',20,1.79890117232398247717e+09,'{"text":"Ship 76 has arrived.","id":"article-78","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,79,'cb6fd2acb07a2c63b9814589367d007213c4897962842e0f176c0715157c08f2',20,1.79890117232398247717e+09,'{"text":"Ship 77 has arrived.","id":"article-79","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,80,'347a2581e7fa1096c80ae58b0df85169669d97e47100f4e1707f438ee41b5ca3',20,1.79890117232398247717e+09,'{"text":"Ship 78 has arrived.","id":"article-80","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,81,'6d0779bb57c4d1e84d0bef4e27c268af9a3b4c04907dbe8802883b87b537991d',20,1.79890117232398247717e+09,'{"text":"Ship 79 has arrived.","id":"article-81","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,82,'fd88d5be3471a6b4d0234fd47df638a558fedec6cc9839a45dbcca0f2e8ab0c4',20,1.79890117232398247717e+09,'{"text":"Ship 80 has arrived.","id":"article-82","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,83,'f2554ae59411a95d7d7b91971ee38dfb5f9970074f066bb8263bb424b0d9f8f6',20,1.79890117232398247717e+09,'{"text":"Ship 81 has arrived.","id":"article-83","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,84,'e2147a74ff6b66c9e73843623959c3a6fcd221b92a5233e3caf064be6ac47750',20,1.79890117232398247717e+09,'{"text":"Ship 82 has arrived.","id":"article-84","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,85,'63a6806e895c5dce4f04df674af49c070a58c57cd9ee16662b735fe01ba94c7f',20,1.79890117232398247717e+09,'{"text":"Ship 83 has arrived.","id":"article-85","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,86,'704d57d98e9e8dba88ad19d4e96398fb234a5effd4f8a19b31145b06ae3ffb4b',20,1.79890117232398247717e+09,'{"text":"Ship 84 has arrived.","id":"article-86","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,87,'beaa3d3ee585072bc7fe00f90865a0ea5170fad8d10a9e4140c14ac99174316f',20,1.79890117232398247717e+09,'{"text":"Ship 85 has arrived.","id":"article-87","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,88,'0e995e1d0343e33a599a596ddc38226ec968ba4ef8ccc27fdbbaf67e680fad90',20,1.79890117232398247717e+09,'{"text":"Ship 86 has arrived.","id":"article-88","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,89,'ee623a3a40244845e00366edbbbe5b02b77ccbb60156f6463e1c1faab5d0dcff',20,1.79890117232398247717e+09,'{"text":"Ship 87 has arrived.","id":"article-89","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,90,'b312f5a7c1e38b60a32eeb0afd66a8a9cc625cbf9bff7098d390ad43a5aa2923',20,1.79890117232398247717e+09,'{"text":"Ship 88 has arrived.","id":"article-90","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,91,'12d1faf1e9cb648c2a067049be2d4dc9f306c16eabce0afe29e021be038a49dd',20,1.79890117232398247717e+09,'{"text":"Ship 89 has arrived.","id":"article-91","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,92,'dfeb9f735082d0c04e91690791ccd80e59cb1fe1656150aa7c154b8f01825e64',20,1.79890117232398247717e+09,'{"text":"Ship 90 has arrived.","id":"article-92","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,93,'34c39459a161246212f977fd7fba65c9d35fef3d25a83db335a86938503d2542',20,1.79890117232398247717e+09,'{"text":"Ship 91 has arrived.","id":"article-93","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,94,'465d73d9785675dced0388666659fa4679d9f9a7d1a252b070c3415a21c5ea31',20,1.79890117232398247717e+09,'{"text":"Ship 92 has arrived.","id":"article-94","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,95,'01740479d227e58af37926fd7ed23a435f452e1d8261c206ce50c9dc0af16635',20,1.79890117232398247717e+09,'{"text":"Ship 93 has arrived.","id":"article-95","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,96,'1fd84582bca12dff896dcd55343b5e9d48eb700cc71807a7e4afa5b3ceb4bc59',20,1.79890117232398247717e+09,'{"text":"Ship 94 has arrived.","id":"article-96","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,97,'687443e0f56586da79708ebeaeef0e5de10795ef70b64c566381d19caa6936b6',20,1.79890117232398247717e+09,'{"text":"Ship 95 has arrived.","id":"article-97","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,98,'74dc119f4c813e8e7896b7f1f126a51abeba348688cbe3018c9defe22eb28f4f',20,1.79890117232398247717e+09,'{"text":"Ship 96 has arrived.","id":"article-98","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,99,'1ec7ec4362638c8e0a17a42372edee350ef5cc5e480761e0120b055f8d0148ad',20,1.79890117232398247717e+09,'{"text":"Ship 97 has arrived.","id":"article-99","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,100,'57d4e8799d4fb8e3bcae202f5125c6449850ea9a26950b6cad54ae3ef06c8534',20,1.79890117232398247717e+09,'{"text":"Ship 98 has arrived.","id":"article-100","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,101,'828dc21f4677435bb558aec23f0fea5f172ab455d192f5eabbbb6cd836f397a1',20,1.79890117232398247717e+09,'{"text":"Ship 99 has arrived.","id":"article-101","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,102,'19dcf6d0678236ec33ae7fb35827ab968fac4902b9f710c333f7edff7ab30568',21,1.79890117232398247717e+09,'{"text":"Ship 100 has arrived.","id":"article-102","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,103,'198b5247b86f5c1962a4dd7259d47a3ac411f424c063de0d20991db93a8a3b23',45,1.79890117232398247717e+09,'{"text":"A nul \u0000, a lone \ud800 and a wave \ud83c\udf0a came in today.","id":"article-103","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(1,104,'09effc4cdf6d98dcc33439fada4b4dfcbe32deccac1bf97d70b5114e07e66257',63,1.79890117241000080114e+09,'{"text":"The mayor reopened two lanes to buses and ambulances on Friday.","id":"article-104","title":null,"date":null,"url":null}');
INSERT INTO "articles" VALUES(2,1,'b520aa9ea8eee686e08c7832de76d9bcc35d300131296c2ebf922248eb5c1c3b',94,1.79890117872000479702e+09,'{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","id":"news.txt","title":null,"date":null,"url":null}');
CREATE TABLE briefs (
	topic_key INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	articles INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	job_id TEXT, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (topic_key, number), 
	FOREIGN KEY(topic_key) REFERENCES topics ("key") ON DELETE CASCADE
);
INSERT INTO "briefs" VALUES(1,1,1,1.79890117226001167299e+09,'58eda0d8c8a0da561ba40bfd1c4407bf','{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.\nThe city opened a free ferry service for commuters on Tuesday morning.","sentences":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","document_id":"article-1","start":0,"end":94,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]},{"text":"The city opened a free ferry service for commuters on Tuesday morning.","document_id":"article-1","start":95,"end":165,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]}],"documents":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams. The city opened a free ferry service for commuters on Tuesday morning. A bakery near the quay handed out coffee to stranded drivers.","id":"article-1","title":null,"date":null,"url":null}],"query":null,"language":"en","recipe":"brief","use":{"analyzer":"fast","relevance":"cosine","certainty":"cues","novelty":"discount","ranker":"pagerank","composer":"coverage"},"options":{"fast":{},"cosine":{},"cues":{"model":null},"discount":{"sentences":0.5,"concepts":0.5},"pagerank":{"damping":0.85,"certainty_weight":1.0},"coverage":{}},"nothing_new":false,"notes":[],"version":"0.1.0"}');
INSERT INTO "briefs" VALUES(1,2,102,1.79890117236900329593e+09,'7f383fff6d15c0cbd048aa566db85744','{"text":"Ship 0 has arrived.\nA nul \u0000, a lone \ud800 and a wave \ud83c\udf0a came in today.","sentences":[{"text":"Ship 0 has arrived.","document_id":"article-2","start":0,"end":19,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]},{"text":"A nul \u0000, a lone \ud800 and a wave \ud83c\udf0a came in today.","document_id":"article-103","start":0,"end":45,"score":0.1502,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]}],"documents":[{"text":"Ship 0 has arrived.","id":"article-2","title":null,"date":null,"url":null},{"text":"A nul \u0000, a lone \ud800 and a wave \ud83c\udf0a came in today.","id":"article-103","title":null,"date":null,"url":null}],"query":null,"language":"en","recipe":"brief","use":{"analyzer":"fast","relevance":"cosine","certainty":"cues","novelty":"discount","ranker":"pagerank","composer":"coverage"},"options":{"fast":{},"cosine":{},"cues":{"model":null},"discount":{"sentences":0.5,"concepts":0.5},"pagerank":{"damping":0.85,"certainty_weight":1.0},"coverage":{}},"nothing_new":false,"notes":[],"version":"0.1.0"}');
INSERT INTO "briefs" VALUES(2,1,1,1.79890117873899483677e+09,NULL,'{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","sentences":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","document_id":"news.txt","start":0,"end":94,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]}],"documents":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","id":"news.txt","title":null,"date":null,"url":null}],"query":null,"language":"en","recipe":"brief","use":{"analyzer":"fast","relevance":"cosine","certainty":"cues","novelty":"discount","ranker":"pagerank","composer":"coverage"},"options":{"fast":{},"cosine":{},"cues":{"model":null},"discount":{"sentences":0.5,"concepts":0.5},"pagerank":{"damping":0.85,"certainty_weight":1.0},"coverage":{}},"nothing_new":false,"notes":[],"version":"0.1.0"}');
CREATE TABLE inputs (
	job_id TEXT NOT NULL, 
	arguments TEXT NOT NULL, 
	PRIMARY KEY (job_id), 
	FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
INSERT INTO "inputs" VALUES('12ef90b95aa9d076072041e2f62ea33a','{"query":"lanes","documents":[{"text":"The mayor reopened two lanes to buses and ambulances on Friday.","id":"lanes","title":"Lanes","date":"2026-03-05","url":null}],"recipe":"brief","use":{},"options":{},"history":[]}');
CREATE TABLE jobs (
	id TEXT NOT NULL, 
	tenant_id INTEGER NOT NULL, 
	sequence BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	recipe TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	topic_id TEXT, 
	"query" TEXT, 
	error TEXT, 
	worker TEXT, 
	lease_until DOUBLE, 
	started_at DOUBLE, 
	finished_at DOUBLE, 
	idempotency_key TEXT, 
	request_digest TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT finished_jobs_have_a_time CHECK ((status IN ('queued', 'running')) = (finished_at IS NULL)), 
	FOREIGN KEY(tenant_id) REFERENCES tenants (id) ON DELETE CASCADE, 
	FOREIGN KEY(topic_id) REFERENCES topics (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES('c6b4c4a86ad0271da28e539601a9ffd8',1,1,'succeeded','brief',1,1.79890117142698478694e+09,NULL,NULL,NULL,'0336a578604f@vm',1.79890120206001281736e+09,1.79890117206001281741e+09,1.798901172084997654e+09,NULL,NULL);
INSERT INTO "jobs" VALUES('523c2326ef23bc74b742ed746ba59497',1,2,'failed','brief',1,1.79890117211098814016e+09,NULL,NULL,'"No sentence fits in the word limit of 2: the shortest has 12."','0336a578604f@vm',1.79890120211698293683e+09,1.79890117211698293683e+09,1.79890117212201213836e+09,NULL,NULL);
INSERT INTO "jobs" VALUES('97f4fd7487d1bbbb16c8854da3bed463',2,1,'succeeded','brief',1,1798901172.13199,NULL,NULL,NULL,'0336a578604f@vm',1.798901202145991087e+09,1.79890117214599108697e+09,1.79890117215299153328e+09,NULL,NULL);
INSERT INTO "jobs" VALUES('58eda0d8c8a0da561ba40bfd1c4407bf',1,3,'succeeded','brief',1,1.798901172220985651e+09,'b20e755eb8d27f9db4187ff3d7918afb',NULL,NULL,'0336a578604f@vm',1798901202.23901,1798901172.23901,1.79890117226298904421e+09,NULL,NULL);
INSERT INTO "jobs" VALUES('7f383fff6d15c0cbd048aa566db85744',1,4,'succeeded','brief',1,1.79890117233198881148e+09,'b20e755eb8d27f9db4187ff3d7918afb',NULL,NULL,'0336a578604f@vm',1.79890120234900736809e+09,1.79890117234900736805e+09,1.7989011723719806671e+09,NULL,NULL);
INSERT INTO "jobs" VALUES('12ef90b95aa9d076072041e2f62ea33a',1,5,'queued','brief',0,1.79890117793799352648e+09,NULL,'"lanes"',NULL,NULL,NULL,NULL,NULL,'200651a8b2d5912f692db89468a7d47d86a3ed6844f48f1b15f2be1d9c9a7e5e','56d95691c061e1b8e1a60ffeb0b919a4d61d5dcdddda0b8d969fce7746652b2e');
CREATE TABLE keys (
	digest TEXT NOT NULL, 
	tenant_id INTEGER NOT NULL, 
	prefix TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(tenant_id) REFERENCES tenants (id) ON DELETE CASCADE
);
INSERT INTO "keys" VALUES('2c57a597ec6156a4d1f8b7ac75e417095c3784d51e24f80d4b89aa24c48fbe25',1,'sb_04179d35',1.79890116803400373457e+09);
INSERT INTO "keys" VALUES('54228e33e8a874efc1726b9ffa29372b0ac1cdcd0e94a661d189c25cb6fe8194',2,'sb_a0aad0b8',1.79890116886300754548e+09);
INSERT INTO "keys" VALUES('6dc590a5a28ebf8e48ccf65b022b39d2baf1cdbf38c149389f13cf306690fdd6',1,'sb_3af189b0',1.79890116968698215481e+09);
CREATE TABLE known_sentences (
	topic_key INTEGER NOT NULL, 
	digest BIGINT NOT NULL, 
	article INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (topic_key, digest), 
	FOREIGN KEY(topic_key) REFERENCES topics ("key") ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "known_sentences" VALUES(1,-8831251970531110853,78,'"Ship 76 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8829781330716719451,40,'"Ship 38 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8799639857620409272,103,'"A nul \u0000, a lone \ud800 and a wave \ud83c\udf0a came in today."');
INSERT INTO "known_sentences" VALUES(1,-8699995586079825027,18,'"Ship 16 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8642702613731351570,52,'"Ship 50 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8626747501220474093,35,'"Ship 33 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8617330512745505312,69,'"Ship 67 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8501037338420562178,90,'"Ship 88 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8413167787731458079,100,'"Ship 98 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8393150682012845390,63,'"Ship 61 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-8192470182942107596,26,'"Ship 24 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-7943917609917990912,43,'"Ship 41 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-6831841831813357799,79,'"Ship 77 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-6784533906784702783,21,'"Ship 19 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-6587276084641667409,51,'"Ship 49 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-6445620345893098370,97,'"Ship 95 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-6376200674698585748,54,'"Ship 52 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-6218782548523045876,5,'"Ship 3 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-6196227005450314448,84,'"Ship 82 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5992039301134668678,17,'"Ship 15 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5615444207025919444,89,'"Ship 87 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5481238532963122763,83,'"Ship 81 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5399643724368483187,12,'"Ship 10 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5389808430580951194,58,'"Ship 56 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5386295968803149009,10,'"Ship 8 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5265718320789979822,47,'"Ship 45 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5128488243195041782,68,'"Ship 66 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5066762732991801024,66,'"Ship 64 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5027360794313383492,39,'"Ship 37 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-5015667805578921909,41,'"Ship 39 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-4760635901421626000,74,'"Ship 72 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-4745058957879664330,80,'"Ship 78 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-4583174378652482893,49,'"Ship 47 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-4280276371007404785,62,'"Ship 60 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-4092129523489923185,1,'"The city opened a free ferry service for commuters on Tuesday morning."');
INSERT INTO "known_sentences" VALUES(1,-3976643108993368217,53,'"Ship 51 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-3810758622471283934,92,'"Ship 90 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-3368787434020425939,46,'"Ship 44 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-2884224339820985178,82,'"Ship 80 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-2618954938571098295,71,'"Ship 69 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-2611926580074287165,86,'"Ship 84 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-2574896837278615795,19,'"Ship 17 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-2531939649903522970,6,'"Ship 4 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-2476090578581226424,2,'"Ship 0 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-2340085534010125165,91,'"Ship 89 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-1822821699202742164,45,'"Ship 43 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-1811612600998389227,59,'"Ship 57 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-1783161333872788618,15,'"Ship 13 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-1599795067798594875,11,'"Ship 9 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-1330039730052428475,38,'"Ship 36 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-997489050752963127,94,'"Ship 92 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-902645776827092956,87,'"Ship 85 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-746688984339979668,1,'"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams."');
INSERT INTO "known_sentences" VALUES(1,-650440920966163527,81,'"Ship 79 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-415458708254403148,4,'"Ship 2 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-289819379519067488,96,'"Ship 94 has arrived."');
INSERT INTO "known_sentences" VALUES(1,-173028830373683943,56,'"Ship 54 has arrived."');
INSERT INTO "known_sentences" VALUES(1,15357026491990704,34,'"Ship 32 has arrived."');
INSERT INTO "known_sentences" VALUES(1,321347361428263124,31,'"Ship 29 has arrived."');
INSERT INTO "known_sentences" VALUES(1,453144442224897138,42,'"Ship 40 has arrived."');
INSERT INTO "known_sentences" VALUES(1,580417208353518705,14,'"Ship 12 has arrived."');
INSERT INTO "known_sentences" VALUES(1,726123232359895019,64,'"Ship 62 has arrived."');
INSERT INTO "known_sentences" VALUES(1,738178272352974749,60,'"Ship 58 has arrived."');
INSERT INTO "known_sentences" VALUES(1,1264210512490237627,57,'"Ship 55 has arrived."');
INSERT INTO "known_sentences" VALUES(1,1387129226777678801,48,'"Ship 46 has arrived."');
INSERT INTO "known_sentences" VALUES(1,1655613910693227572,30,'"Ship 28 has arrived."');
INSERT INTO "known_sentences" VALUES(1,2037551050170549790,8,'"Ship 6 has arrived."');
INSERT INTO "known_sentences" VALUES(1,2157752865501684393,44,'"Ship 42 has arrived."');
INSERT INTO "known_sentences" VALUES(1,2226598583865508790,55,'"Ship 53 has arrived."');
INSERT INTO "known_sentences" VALUES(1,2285979521848793636,88,'"Ship 86 has arrived."');
INSERT INTO "known_sentences" VALUES(1,2293195770280519758,101,'"Ship 99 has arrived."');
INSERT INTO "known_sentences" VALUES(1,2504972022633241263,29,'"Ship 27 has arrived."');
INSERT INTO "known_sentences" VALUES(1,2770861372478424997,7,'"Ship 5 has arrived."');
INSERT INTO "known_sentences" VALUES(1,2995070867066307010,23,'"Ship 21 has arrived."');
INSERT INTO "known_sentences" VALUES(1,3322874064947674205,9,'"Ship 7 has arrived."');
INSERT INTO "known_sentences" VALUES(1,3654919192566696871,3,'"Ship 1 has arrived."');
INSERT INTO "known_sentences" VALUES(1,3832027545847831549,22,'"Ship 20 has arrived."');
INSERT INTO "known_sentences" VALUES(1,3948722212564013901,98,'"Ship 96 has arrived."');
INSERT INTO "known_sentences" VALUES(1,4110539378088766574,50,'"Ship 48 has arrived."');
INSERT INTO "known_sentences" VALUES(1,4153446193637638329,77,'"Ship 75 has arrived."');
INSERT INTO "known_sentences" VALUES(1,4206672384411922571,65,'"Ship 63 has arrived."');
INSERT INTO "known_sentences" VALUES(1,4384027520290897531,70,'"Ship 68 has arrived."');
INSERT INTO "known_sentences" VALUES(1,4570241407849954623,37,'"Ship 35 has arrived."');
INSERT INTO "known_sentences" VALUES(1,5055617562915379720,67,'"Ship 65 has arrived."');
INSERT INTO "known_sentences" VALUES(1,5203779490042825826,95,'"Ship 93 has arrived."');
INSERT INTO "known_sentences" VALUES(1,5772106878137191049,32,'"Ship 30 has arrived."');
INSERT INTO "known_sentences" VALUES(1,6335026504782322507,73,'"Ship 71 has arrived."');
INSERT INTO "known_sentences" VALUES(1,6835209517147949107,36,'"Ship 34 has arrived."');
INSERT INTO "known_sentences" VALUES(1,6861421019564272839,28,'"Ship 26 has arrived."');
INSERT INTO "known_sentences" VALUES(1,7200218674963032984,25,'"Ship 23 has arrived."');
INSERT INTO "known_sentences" VALUES(1,7212669252911364948,102,'"Ship 100 has arrived."');
INSERT INTO "known_sentences" VALUES(1,7256738648645966223,75,'"Ship 73 has arrived."');
INSERT INTO "known_sentences" VALUES(1,7489722169893223264,93,'"Ship 91 has arrived."');
INSERT INTO "known_sentences" VALUES(1,7620763083731554398,16,'"Ship 14 has arrived."');
INSERT INTO "known_sentences" VALUES(1,7681973724623461446,13,'"Ship 11 has arrived."');
INSERT INTO "known_sentences" VALUES(1,7978175723953462363,27,'"Ship 25 has arrived."');
INSERT INTO "known_sentences" VALUES(1,8008916869597714225,61,'"Ship 59 has arrived."');
INSERT INTO "known_sentences" VALUES(1,8012960107851586762,99,'"Ship 97 has arrived."');
INSERT INTO "known_sentences" VALUES(1,8432079190275786597,33,'"Ship 31 has arrived."');
INSERT INTO "known_sentences" VALUES(1,8455243123098513132,24,'"Ship 22 has arrived."');
INSERT INTO "known_sentences" VALUES(1,8557201473259092044,1,'"A bakery near the quay handed out coffee to stranded drivers."');
INSERT INTO "known_sentences" VALUES(1,8749657711011292148,85,'"Ship 83 has arrived."');
INSERT INTO "known_sentences" VALUES(1,8916860707612350923,76,'"Ship 74 has arrived."');
INSERT INTO "known_sentences" VALUES(1,8928797220215691582,20,'"Ship 18 has arrived."');
INSERT INTO "known_sentences" VALUES(1,9219208075682275781,72,'"Ship 70 has arrived."');
INSERT INTO "known_sentences" VALUES(2,-746688984339979668,1,'"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams."');
CREATE TABLE marks (
	topic_key INTEGER NOT NULL, 
	mark BIGINT NOT NULL, 
	digest BIGINT NOT NULL, 
	PRIMARY KEY (topic_key, mark), 
	FOREIGN KEY(topic_key) REFERENCES topics ("key") ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "marks" VALUES(1,-9132153651652254526,-173028830373683943);
INSERT INTO "marks" VALUES(1,-9107425669858090988,-1811612600998389227);
INSERT INTO "marks" VALUES(1,-9035957120697488124,-1330039730052428475);
INSERT INTO "marks" VALUES(1,-8977646259121473142,15357026491990704);
INSERT INTO "marks" VALUES(1,-8879018633358191705,3832027545847831549);
INSERT INTO "marks" VALUES(1,-8867301316388034625,-8829781330716719451);
INSERT INTO "marks" VALUES(1,-8855804735198179912,2293195770280519758);
INSERT INTO "marks" VALUES(1,-8828186056384871665,2226598583865508790);
INSERT INTO "marks" VALUES(1,-8755213347389450282,6861421019564272839);
INSERT INTO "marks" VALUES(1,-8737922793677953114,-746688984339979668);
INSERT INTO "marks" VALUES(1,-8683471180877190489,-6218782548523045876);
INSERT INTO "marks" VALUES(1,-8621834683666207524,7489722169893223264);
INSERT INTO "marks" VALUES(1,-8595452779923381786,-6784533906784702783);
INSERT INTO "marks" VALUES(1,-8593499528491036123,-1783161333872788618);
INSERT INTO "marks" VALUES(1,-8558577435283193138,-8626747501220474093);
INSERT INTO "marks" VALUES(1,-8547288394080226827,8432079190275786597);
INSERT INTO "marks" VALUES(1,-8503106572222634480,2226598583865508790);
INSERT INTO "marks" VALUES(1,-8461171465556148216,2285979521848793636);
INSERT INTO "marks" VALUES(1,-8434001564434466496,-5399643724368483187);
INSERT INTO "marks" VALUES(1,-8377522042752921834,-8699995586079825027);
INSERT INTO "marks" VALUES(1,-8374738720666383061,4384027520290897531);
INSERT INTO "marks" VALUES(1,-8258727181429740400,-2340085534010125165);
INSERT INTO "marks" VALUES(1,-8156138916811940538,8455243123098513132);
INSERT INTO "marks" VALUES(1,-8010980738710735322,6861421019564272839);
INSERT INTO "marks" VALUES(1,-8008313284914529975,-2611926580074287165);
INSERT INTO "marks" VALUES(1,-7953214900315028861,-1822821699202742164);
INSERT INTO "marks" VALUES(1,-7929631141261562503,-6445620345893098370);
INSERT INTO "marks" VALUES(1,-7899624917043006300,-3368787434020425939);
INSERT INTO "marks" VALUES(1,-7821256204741628470,-6587276084641667409);
INSERT INTO "marks" VALUES(1,-7784310701679139686,-3976643108993368217);
INSERT INTO "marks" VALUES(1,-7737613454090249538,-4745058957879664330);
INSERT INTO "marks" VALUES(1,-7215576492707702220,580417208353518705);
INSERT INTO "marks" VALUES(1,-7093952427537612503,-289819379519067488);
INSERT INTO "marks" VALUES(1,-7080848572865825258,1655613910693227572);
INSERT INTO "marks" VALUES(1,-7066521308260959291,726123232359895019);
INSERT INTO "marks" VALUES(1,-7009329077700527171,1387129226777678801);
INSERT INTO "marks" VALUES(1,-6925950620968729657,-8617330512745505312);
INSERT INTO "marks" VALUES(1,-6640850110779769246,2037551050170549790);
INSERT INTO "marks" VALUES(1,-6563473874256063024,-5066762732991801024);
INSERT INTO "marks" VALUES(1,-6536936334983222884,-8829781330716719451);
INSERT INTO "marks" VALUES(1,-6488932741084398907,3948722212564013901);
INSERT INTO "marks" VALUES(1,-6487811934080907919,5203779490042825826);
INSERT INTO "marks" VALUES(1,-6449425254005496341,726123232359895019);
INSERT INTO "marks" VALUES(1,-6385224998652297743,-4092129523489923185);
INSERT INTO "marks" VALUES(1,-6241070399306426423,-4583174378652482893);
INSERT INTO "marks" VALUES(1,-6154167387331604834,-746688984339979668);
INSERT INTO "marks" VALUES(1,-6051793354878462179,-997489050752963127);
INSERT INTO "marks" VALUES(1,-5979749094929266025,-8799639857620409272);
INSERT INTO "marks" VALUES(1,-5976950528040985392,3832027545847831549);
INSERT INTO "marks" VALUES(1,-5865001342975698335,-173028830373683943);
INSERT INTO "marks" VALUES(1,-5713116789897420845,7212669252911364948);
INSERT INTO "marks" VALUES(1,-5652272054234680696,-4092129523489923185);
INSERT INTO "marks" VALUES(1,-5456692897081012418,-6831841831813357799);
INSERT INTO "marks" VALUES(1,-5267587840259731642,-6445620345893098370);
INSERT INTO "marks" VALUES(1,-5110284837536671088,-5615444207025919444);
INSERT INTO "marks" VALUES(1,-5044563090816415917,-5027360794313383492);
INSERT INTO "marks" VALUES(1,-4977646031525180104,-746688984339979668);
INSERT INTO "marks" VALUES(1,-4742379556451842012,15357026491990704);
INSERT INTO "marks" VALUES(1,-4691127879899245061,-5386295968803149009);
INSERT INTO "marks" VALUES(1,-4576233305084542939,7978175723953462363);
INSERT INTO "marks" VALUES(1,-4528581494540998386,-415458708254403148);
INSERT INTO "marks" VALUES(1,-4263124001661163784,-2476090578581226424);
INSERT INTO "marks" VALUES(1,-4208679820215445961,2157752865501684393);
INSERT INTO "marks" VALUES(1,-4110836855993913384,-650440920966163527);
INSERT INTO "marks" VALUES(1,-4084716834872183130,-1822821699202742164);
INSERT INTO "marks" VALUES(1,-3725527759897925371,8557201473259092044);
INSERT INTO "marks" VALUES(1,-3713012898595700887,-746688984339979668);
INSERT INTO "marks" VALUES(1,-3640225167345831479,-1599795067798594875);
INSERT INTO "marks" VALUES(1,-3630408077313285044,-8501037338420562178);
INSERT INTO "marks" VALUES(1,-3439335074475224861,1387129226777678801);
INSERT INTO "marks" VALUES(1,-3374277881285526678,-8413167787731458079);
INSERT INTO "marks" VALUES(1,-3350962778780434341,-5481238532963122763);
INSERT INTO "marks" VALUES(1,-3284758497179524179,2770861372478424997);
INSERT INTO "marks" VALUES(1,-3039732999125177775,8008916869597714225);
INSERT INTO "marks" VALUES(1,-2996635774125933827,2285979521848793636);
INSERT INTO "marks" VALUES(1,-2910700679507204308,1655613910693227572);
INSERT INTO "marks" VALUES(1,-2862183638146373304,-2574896837278615795);
INSERT INTO "marks" VALUES(1,-2832231479752855986,4153446193637638329);
INSERT INTO "marks" VALUES(1,-2667275779070011902,-6587276084641667409);
INSERT INTO "marks" VALUES(1,-2583580495672551034,453144442224897138);
INSERT INTO "marks" VALUES(1,-2219821849526181029,1264210512490237627);
INSERT INTO "marks" VALUES(1,-2203776834529338382,-1783161333872788618);
INSERT INTO "marks" VALUES(1,-1996217402424237588,7200218674963032984);
INSERT INTO "marks" VALUES(1,-1993488763648517446,7978175723953462363);
INSERT INTO "marks" VALUES(1,-1987588894283539316,7620763083731554398);
INSERT INTO "marks" VALUES(1,-1937418662249982545,5772106878137191049);
INSERT INTO "marks" VALUES(1,-1919648985735300695,-6218782548523045876);
INSERT INTO "marks" VALUES(1,-1909651690238047191,-4760635901421626000);
INSERT INTO "marks" VALUES(1,-1856187249779583194,8557201473259092044);
INSERT INTO "marks" VALUES(1,-1820729773775765178,2157752865501684393);
INSERT INTO "marks" VALUES(1,-1802653296011823968,-5992039301134668678);
INSERT INTO "marks" VALUES(1,-1766345257229181060,8455243123098513132);
INSERT INTO "marks" VALUES(1,-1686199804602060330,-5027360794313383492);
INSERT INTO "marks" VALUES(1,-1634250672367025382,7256738648645966223);
INSERT INTO "marks" VALUES(1,-1543451486928453552,-289819379519067488);
INSERT INTO "marks" VALUES(1,-1476975369538758048,-5066762732991801024);
INSERT INTO "marks" VALUES(1,-1308927383256530822,6835209517147949107);
INSERT INTO "marks" VALUES(1,-1282750033275296355,9219208075682275781);
INSERT INTO "marks" VALUES(1,-1245066643453662183,-2611926580074287165);
INSERT INTO "marks" VALUES(1,-1229622412071427474,8928797220215691582);
INSERT INTO "marks" VALUES(1,-831407742082368737,-8642702613731351570);
INSERT INTO "marks" VALUES(1,-831218388920027096,-2884224339820985178);
INSERT INTO "marks" VALUES(1,-710514616266394711,-8626747501220474093);
INSERT INTO "marks" VALUES(1,-704573764129132336,-2531939649903522970);
INSERT INTO "marks" VALUES(1,-688379543918885524,8012960107851586762);
INSERT INTO "marks" VALUES(1,-602473910462071978,4570241407849954623);
INSERT INTO "marks" VALUES(1,-535317700772529757,8916860707612350923);
INSERT INTO "marks" VALUES(1,-533472363591316471,-6196227005450314448);
INSERT INTO "marks" VALUES(1,-127176439011458141,-8413167787731458079);
INSERT INTO "marks" VALUES(1,-89940344108775807,-2884224339820985178);
INSERT INTO "marks" VALUES(1,-10287630379978613,321347361428263124);
INSERT INTO "marks" VALUES(1,144975472800312942,2995070867066307010);
INSERT INTO "marks" VALUES(1,268954027996893418,-5265718320789979822);
INSERT INTO "marks" VALUES(1,344933341982841731,-1330039730052428475);
INSERT INTO "marks" VALUES(1,454024103697305739,8916860707612350923);
INSERT INTO "marks" VALUES(1,565883080580681126,738178272352974749);
INSERT INTO "marks" VALUES(1,721082528219678131,8008916869597714225);
INSERT INTO "marks" VALUES(1,738518264708793436,8432079190275786597);
INSERT INTO "marks" VALUES(1,834801627860772583,-3976643108993368217);
INSERT INTO "marks" VALUES(1,919480772544902003,-6831841831813357799);
INSERT INTO "marks" VALUES(1,1045943853770557025,-8699995586079825027);
INSERT INTO "marks" VALUES(1,1051083603981653741,6335026504782322507);
INSERT INTO "marks" VALUES(1,1065334318461324412,-7943917609917990912);
INSERT INTO "marks" VALUES(1,1227227378026850364,8928797220215691582);
INSERT INTO "marks" VALUES(1,1237892098717452833,7212669252911364948);
INSERT INTO "marks" VALUES(1,1343589087164319913,3322874064947674205);
INSERT INTO "marks" VALUES(1,1413701006370181316,-8393150682012845390);
INSERT INTO "marks" VALUES(1,1415705601651461108,-5389808430580951194);
INSERT INTO "marks" VALUES(1,1437047241262890349,-5399643724368483187);
INSERT INTO "marks" VALUES(1,1465014782788782221,-5386295968803149009);
INSERT INTO "marks" VALUES(1,1527778117121609629,-8799639857620409272);
INSERT INTO "marks" VALUES(1,1564975906264148180,4206672384411922571);
INSERT INTO "marks" VALUES(1,1789286030650515742,6835209517147949107);
INSERT INTO "marks" VALUES(1,1791093773186662282,-8501037338420562178);
INSERT INTO "marks" VALUES(1,1813673899405715692,8749657711011292148);
INSERT INTO "marks" VALUES(1,1856689485059848672,2504972022633241263);
INSERT INTO "marks" VALUES(1,1965695299090018635,2293195770280519758);
INSERT INTO "marks" VALUES(1,2019996163109486182,-6376200674698585748);
INSERT INTO "marks" VALUES(1,2068035476995072109,-5128488243195041782);
INSERT INTO "marks" VALUES(1,2085476430118481368,580417208353518705);
INSERT INTO "marks" VALUES(1,2141993231214423639,4110539378088766574);
INSERT INTO "marks" VALUES(1,2268676888648881893,-2618954938571098295);
INSERT INTO "marks" VALUES(1,2299111739947175885,2504972022633241263);
INSERT INTO "marks" VALUES(1,2354772242348724991,-2340085534010125165);
INSERT INTO "marks" VALUES(1,2440829284427943816,-4092129523489923185);
INSERT INTO "marks" VALUES(1,2522997020416116078,-4583174378652482893);
INSERT INTO "marks" VALUES(1,2579540717117108480,-2574896837278615795);
INSERT INTO "marks" VALUES(1,2869668816196590254,-6376200674698585748);
INSERT INTO "marks" VALUES(1,2887242773029276983,-4280276371007404785);
INSERT INTO "marks" VALUES(1,2901802136206787404,-1811612600998389227);
INSERT INTO "marks" VALUES(1,2925904725963454253,-997489050752963127);
INSERT INTO "marks" VALUES(1,2949942802411578304,4570241407849954623);
INSERT INTO "marks" VALUES(1,3024824792661200978,-4745058957879664330);
INSERT INTO "marks" VALUES(1,3162081914657785899,-4092129523489923185);
INSERT INTO "marks" VALUES(1,3374198095477033552,-3810758622471283934);
INSERT INTO "marks" VALUES(1,3383371111423875117,7681973724623461446);
INSERT INTO "marks" VALUES(1,3392372177843281582,-415458708254403148);
INSERT INTO "marks" VALUES(1,3412374625574034140,8749657711011292148);
INSERT INTO "marks" VALUES(1,3535931551649532416,-2618954938571098295);
INSERT INTO "marks" VALUES(1,3555143158364301984,3654919192566696871);
INSERT INTO "marks" VALUES(1,3646551799007191011,4206672384411922571);
INSERT INTO "marks" VALUES(1,3669609073449299624,3948722212564013901);
INSERT INTO "marks" VALUES(1,3709965041252453404,5055617562915379720);
INSERT INTO "marks" VALUES(1,3769088356964595707,-3368787434020425939);
INSERT INTO "marks" VALUES(1,3853564994372629345,7681973724623461446);
INSERT INTO "marks" VALUES(1,3884201010824527368,-3810758622471283934);
INSERT INTO "marks" VALUES(1,3925046393442143519,-8617330512745505312);
INSERT INTO "marks" VALUES(1,4014933792903509421,-5992039301134668678);
INSERT INTO "marks" VALUES(1,4133021327740489501,8557201473259092044);
INSERT INTO "marks" VALUES(1,4226128685532946541,9219208075682275781);
INSERT INTO "marks" VALUES(1,4287136990164062349,7489722169893223264);
INSERT INTO "marks" VALUES(1,4439350466451770912,-8393150682012845390);
INSERT INTO "marks" VALUES(1,4458486904527800230,5203779490042825826);
INSERT INTO "marks" VALUES(1,4477601593074691130,4153446193637638329);
INSERT INTO "marks" VALUES(1,4483841668585540306,-5128488243195041782);
INSERT INTO "marks" VALUES(1,4537213342432871961,-8831251970531110853);
INSERT INTO "marks" VALUES(1,4698132581335435161,8012960107851586762);
INSERT INTO "marks" VALUES(1,4805210132109731438,6335026504782322507);
INSERT INTO "marks" VALUES(1,5116755806736287353,-2476090578581226424);
INSERT INTO "marks" VALUES(1,5291679516153194536,-5389808430580951194);
INSERT INTO "marks" VALUES(1,5297353641228234347,7256738648645966223);
INSERT INTO "marks" VALUES(1,5470674939418449446,-902645776827092956);
INSERT INTO "marks" VALUES(1,5636213506098015450,-4092129523489923185);
INSERT INTO "marks" VALUES(1,5665000200690813515,-6784533906784702783);
INSERT INTO "marks" VALUES(1,5715282360328292034,7620763083731554398);
INSERT INTO "marks" VALUES(1,5720465333450516681,3322874064947674205);
INSERT INTO "marks" VALUES(1,5815151691131659470,7200218674963032984);
INSERT INTO "marks" VALUES(1,5835597885128208636,-2531939649903522970);
INSERT INTO "marks" VALUES(1,6377377604731508436,5055617562915379720);
INSERT INTO "marks" VALUES(1,6407659147841042312,5772106878137191049);
INSERT INTO "marks" VALUES(1,6462333261871435075,3654919192566696871);
INSERT INTO "marks" VALUES(1,6472109482009693443,8557201473259092044);
INSERT INTO "marks" VALUES(1,6536494727366590568,1264210512490237627);
INSERT INTO "marks" VALUES(1,6673347640341706450,-8642702613731351570);
INSERT INTO "marks" VALUES(1,6677564624818088435,-8192470182942107596);
INSERT INTO "marks" VALUES(1,6729910835551882822,-7943917609917990912);
INSERT INTO "marks" VALUES(1,6787665204985582834,-5015667805578921909);
INSERT INTO "marks" VALUES(1,6810524387469178884,-6196227005450314448);
INSERT INTO "marks" VALUES(1,6835153635355481976,-5265718320789979822);
INSERT INTO "marks" VALUES(1,6865594270721597028,-5015667805578921909);
INSERT INTO "marks" VALUES(1,6951869027382577320,-8799639857620409272);
INSERT INTO "marks" VALUES(1,7093865730069946337,2770861372478424997);
INSERT INTO "marks" VALUES(1,7184029152745944029,-5481238532963122763);
INSERT INTO "marks" VALUES(1,7233504442202735324,738178272352974749);
INSERT INTO "marks" VALUES(1,7271609773485007897,-746688984339979668);
INSERT INTO "marks" VALUES(1,7528773304074240004,4110539378088766574);
INSERT INTO "marks" VALUES(1,7556746665094017670,-5615444207025919444);
INSERT INTO "marks" VALUES(1,7665965214440023754,-1599795067798594875);
INSERT INTO "marks" VALUES(1,7738162532848259576,2037551050170549790);
INSERT INTO "marks" VALUES(1,7789310382844141272,8557201473259092044);
INSERT INTO "marks" VALUES(1,7828969052688213403,453144442224897138);
INSERT INTO "marks" VALUES(1,7846842191161727590,321347361428263124);
INSERT INTO "marks" VALUES(1,8122069652680693897,-902645776827092956);
INSERT INTO "marks" VALUES(1,8285893556197501424,4384027520290897531);
INSERT INTO "marks" VALUES(1,8390175313979751987,-4280276371007404785);
INSERT INTO "marks" VALUES(1,8561825373779451593,-650440920966163527);
INSERT INTO "marks" VALUES(1,8570234303230719039,-8799639857620409272);
INSERT INTO "marks" VALUES(1,8720117472416552519,-8831251970531110853);
INSERT INTO "marks" VALUES(1,8729828845499410767,2995070867066307010);
INSERT INTO "marks" VALUES(1,8748142470302207212,-4760635901421626000);
INSERT INTO "marks" VALUES(1,8765567435372604589,-8192470182942107596);
INSERT INTO "marks" VALUES(2,-8737922793677953114,-746688984339979668);
INSERT INTO "marks" VALUES(2,-6154167387331604834,-746688984339979668);
INSERT INTO "marks" VALUES(2,-4977646031525180104,-746688984339979668);
INSERT INTO "marks" VALUES(2,-3713012898595700887,-746688984339979668);
INSERT INTO "marks" VALUES(2,7271609773485007897,-746688984339979668);
CREATE TABLE results (
	job_id TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (job_id), 
	FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('c6b4c4a86ad0271da28e539601a9ffd8','{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.\nThe city opened a free ferry service for commuters on Tuesday morning.","sentences":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","document_id":"doc-1","start":0,"end":94,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]},{"text":"The city opened a free ferry service for commuters on Tuesday morning.","document_id":"doc-2","start":0,"end":70,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]}],"documents":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","id":"doc-1","title":null,"date":null,"url":null},{"text":"The city opened a free ferry service for commuters on Tuesday morning.","id":"doc-2","title":null,"date":null,"url":null}],"query":null,"language":"en","recipe":"brief","use":{"analyzer":"fast","relevance":"cosine","certainty":"cues","novelty":"discount","ranker":"pagerank","composer":"coverage"},"options":{"fast":{},"cosine":{},"cues":{"model":null},"discount":{"sentences":0.5,"concepts":0.5},"pagerank":{"damping":0.85,"certainty_weight":1.0},"coverage":{}},"nothing_new":false,"notes":[],"version":"0.1.0"}');
INSERT INTO "results" VALUES('97f4fd7487d1bbbb16c8854da3bed463','{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.\nThe city opened a free ferry service for commuters on Tuesday morning.","sentences":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","document_id":"doc-1","start":0,"end":94,"score":1.0,"certainty":4.992,"cues":[],"novelty":1.0,"also_in":[]},{"text":"The city opened a free ferry service for commuters on Tuesday morning.","document_id":"doc-2","start":0,"end":70,"score":1.0,"certainty":4.992,"cues":[],"novelty":1.0,"also_in":[]}],"documents":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","id":"doc-1","title":null,"date":null,"url":null},{"text":"The city opened a free ferry service for commuters on Tuesday morning.","id":"doc-2","title":null,"date":null,"url":null}],"query":null,"language":"en","recipe":"brief","use":{"analyzer":"fast","relevance":"cosine","certainty":"cues","novelty":"discount","ranker":"pagerank","composer":"coverage"},"options":{"fast":{},"cosine":{},"cues":{"model":"house-model.json"},"discount":{"sentences":0.5,"concepts":0.5},"pagerank":{"damping":0.85,"certainty_weight":1.0},"coverage":{}},"nothing_new":false,"notes":[],"version":"0.1.0"}');
INSERT INTO "results" VALUES('58eda0d8c8a0da561ba40bfd1c4407bf','{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.\nThe city opened a free ferry service for commuters on Tuesday morning.","sentences":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.","document_id":"article-1","start":0,"end":94,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]},{"text":"The city opened a free ferry service for commuters on Tuesday morning.","document_id":"article-1","start":95,"end":165,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]}],"documents":[{"text":"Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams. The city opened a free ferry service for commuters on Tuesday morning. A bakery near the quay handed out coffee to stranded drivers.","id":"article-1","title":null,"date":null,"url":null}],"query":null,"language":"en","recipe":"brief","use":{"analyzer":"fast","relevance":"cosine","certainty":"cues","novelty":"discount","ranker":"pagerank","composer":"coverage"},"options":{"fast":{},"cosine":{},"cues":{"model":null},"discount":{"sentences":0.5,"concepts":0.5},"pagerank":{"damping":0.85,"certainty_weight":1.0},"coverage":{}},"nothing_new":false,"notes":[],"version":"0.1.0"}');
INSERT INTO "results" VALUES('7f383fff6d15c0cbd048aa566db85744','{"text":"Ship 0 has arrived.\nA nul \u0000, a lone \ud800 and a wave \ud83c\udf0a came in today.","sentences":[{"text":"Ship 0 has arrived.","document_id":"article-2","start":0,"end":19,"score":1.0,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]},{"text":"A nul \u0000, a lone \ud800 and a wave \ud83c\udf0a came in today.","document_id":"article-103","start":0,"end":45,"score":0.1502,"certainty":5.0,"cues":[],"novelty":1.0,"also_in":[]}],"documents":[{"text":"Ship 0 has arrived.","id":"article-2","title":null,"date":null,"url":null},{"text":"A nul \u0000, a lone \ud800 and a wave \ud83c\udf0a came in today.","id":"article-103","title":null,"date":null,"url":null}],"query":null,"language":"en","recipe":"brief","use":{"analyzer":"fast","relevance":"cosine","certainty":"cues","novelty":"discount","ranker":"pagerank","composer":"coverage"},"options":{"fast":{},"cosine":{},"cues":{"model":null},"discount":{"sentences":0.5,"concepts":0.5},"pagerank":{"damping":0.85,"certainty_weight":1.0},"coverage":{}},"nothing_new":false,"notes":[],"version":"0.1.0"}');
CREATE TABLE tenants (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	defaults TEXT NOT NULL, 
	max_request_bytes INTEGER NOT NULL, 
	max_queued INTEGER NOT NULL, 
	max_running INTEGER NOT NULL, 
	jobs_per_minute INTEGER NOT NULL, 
	job_seconds INTEGER NOT NULL, 
	keep_days INTEGER NOT NULL, 
	submitted_jobs BIGINT NOT NULL, 
	submitted_characters BIGINT NOT NULL, 
	rate_spent DOUBLE NOT NULL, 
	rate_spent_at DOUBLE NOT NULL, 
	created_at DOUBLE NOT NULL, 
	UNIQUE (name)
);
INSERT INTO "tenants" VALUES(0,'','{}',0,0,0,0,0,0,0,0,0.0,0.0,0.0);
INSERT INTO "tenants" VALUES(1,'desk','{"recipe":"brief","use":{},"options":{}}',20000000,10000,3,6000,300,1000000,5,2737,1.0,1.79890117793799352648e+09,1.79890116803299784662e+09);
INSERT INTO "tenants" VALUES(2,'lab','{"recipe":"brief","use":{},"options":{"cues":{"model":"house-model.json"}}}',20000000,10000,16,6000,300,1000000,1,164,1.0,1798901172.13199,1.79890116886099576953e+09);
CREATE TABLE topics (
	"key" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	tenant_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	arguments TEXT NOT NULL, 
	articles INTEGER NOT NULL, 
	covered INTEGER NOT NULL, 
	briefs INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	last_brief_at DOUBLE, 
	CONSTRAINT covered_articles_exist CHECK (covered <= articles), 
	FOREIGN KEY(tenant_id) REFERENCES tenants (id) ON DELETE CASCADE, 
	UNIQUE (id), 
	UNIQUE (tenant_id, name)
);
INSERT INTO "topics" VALUES(1,'b20e755eb8d27f9db4187ff3d7918afb',1,'bridge','{"sentences":2}',104,103,2,1.79890117218300557132e+09,1.79890117236799740793e+09);
INSERT INTO "topics" VALUES(2,'6d33520332981051ce3393d722b366f8',0,'own','{}',1,1,1,1.79890117871501588817e+09,1.79890117873798894882e+09);
CREATE TABLE turns (
	tenant_id INTEGER NOT NULL, 
	last_turn BIGINT NOT NULL, 
	PRIMARY KEY (tenant_id), 
	FOREIGN KEY(tenant_id) REFERENCES tenants (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES(1,5);
INSERT INTO "turns" VALUES(2,3);
CREATE INDEX ix_keys_tenant_id ON keys (tenant_id);
CREATE UNIQUE INDEX jobs_by_sequence ON jobs (tenant_id, sequence);
CREATE INDEX jobs_finished ON jobs (tenant_id, finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX jobs_idempotent ON jobs (tenant_id, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX jobs_of_topic ON jobs (topic_id) WHERE topic_id IS NOT NULL;
CREATE INDEX jobs_queued ON jobs (tenant_id, created_at, sequence) WHERE status = 'queued';
CREATE INDEX jobs_running ON jobs (tenant_id) WHERE status = 'running';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tenants',2);
INSERT INTO "sqlite_sequence" VALUES('topics',2);
COMMIT;
