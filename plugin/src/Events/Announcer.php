<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Events;

use MediaWiki\Deferred\DeferredUpdates;
use Psr\Log\LoggerInterface;
use Redis;
use RedisException;
use Wikimedia\Rdbms\IDatabase;

/** Tells the relay, on a Redis Stream, that a page has a pending row. The sweep finds those it misses. */
class Announcer {
	private const STREAM = 'dejawiki:events';
	private const MOST_EVENTS = 100000;
	private const TIMEOUT_SECONDS = 0.1;
	private const REST_SECONDS = 30;

	private ?Redis $redis = null;
	private int $restsUntil = 0;

	public function __construct(
		private readonly ?string $url,
		private readonly LoggerInterface $logger
	) {
	}

	public function isOn(): bool {
		return $this->url && class_exists( Redis::class );
	}

	/** Waits until the response has been sent, and sends nothing if the transaction is rolled back. */
	public function announceAfterCommit( IDatabase $db, int $pageId, bool $bulk ): void {
		if ( $this->isOn() ) {
			$announce = fn () => $this->announce( $pageId, $bulk );
			DeferredUpdates::addCallableUpdate( $announce, DeferredUpdates::POSTSEND, $db );
		}
	}

	/** Leaves a mark for `dejawiki doctor` to find, and gives the reason if it cannot. */
	public function probe( string $mark ): ?string {
		if ( !$this->isOn() ) {
			return $this->url ? 'PHP lacks its redis extension' : '$wgDejaWikiRedisUrl is not set';
		}
		try {
			$this->connect()->setex( "dejawiki:probe:$mark", 60, '' );
			return null;
		} catch ( RedisException $error ) {
			return $error->getMessage();
		}
	}

	private function announce( int $pageId, bool $bulk ): void {
		if ( time() < $this->restsUntil ) {
			return;
		}
		try {
			$this->redis ??= $this->connect();
			$event = [ 'page' => $pageId, 'bulk' => (int)$bulk ];
			$this->redis->xAdd( self::STREAM, '*', $event, self::MOST_EVENTS, true );
		} catch ( RedisException $error ) {
			// An import would otherwise wait out the timeout once for every page.
			$this->restsUntil = time() + self::REST_SECONDS;
			$this->redis = null;
			// The exception's trace would hold the password.
			$this->logger->warning( 'Redis took no event: {reason}', [ 'reason' => $error->getMessage() ] );
		}
	}

	private function connect(): Redis {
		$url = parse_url( $this->url );
		if ( !isset( $url['scheme'], $url['host'] ) ) {
			throw new RedisException( '$wgDejaWikiRedisUrl is not of the form redis://host:port/database' );
		}
		$host = ( $url['scheme'] === 'rediss' ? 'tls://' : '' ) . $url['host'];
		$redis = new Redis();
		$redis->connect( $host, $url['port'] ?? 6379, self::TIMEOUT_SECONDS, null, 0, self::TIMEOUT_SECONDS );
		if ( isset( $url['pass'] ) ) {
			$account = $url['user'] === '' ? [ $url['pass'] ] : [ $url['user'], $url['pass'] ];
			$redis->auth( array_map( 'rawurldecode', $account ) );
		}
		if ( !$redis->select( (int)ltrim( $url['path'] ?? '', '/' ) ) ) {
			throw new RedisException( 'Redis refused the password or the database number in $wgDejaWikiRedisUrl' );
		}
		return $redis;
	}
}
