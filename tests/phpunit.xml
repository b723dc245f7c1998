<?xml version="1.0" encoding="UTF-8"?>
<phpunit
	backupGlobals="false"
	cacheResult="false"
	convertDeprecationsToExceptions="true"
	failOnEmptyTestSuite="true"
	failOnRisky="true"
	failOnSkipped="true"
	failOnWarning="true"
	beStrictAboutOutputDuringTests="true"
/>
