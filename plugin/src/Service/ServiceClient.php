<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Service;

use MediaWiki\Http\HttpRequestFactory;
use Psr\Log\LoggerInterface;

/**
 * The service's HTTP API. Answers are not filtered: what a person will see goes through VisibleCheck.
 *
 * Every method throws ServiceException when there is no answer.
 */
class ServiceClient {

	private const CONNECT_SECONDS = 1;
	private const ANSWER_SECONDS = 15;

	public function __construct(
		private readonly HttpRequestFactory $requests,
		private readonly LoggerInterface $logger,
		private readonly string $url,
		private readonly string $token
	) {
	}

	public function check( array $request ): array {
		return $this->call( 'check', $request );
	}

	public function compare( string $draft, string $source, array $policy ): array {
		return $this->call( 'compare', [ 'draft' => $draft, 'source' => $source, 'policy' => (object)$policy ] );
	}

	public function style( string $text ): array {
		return $this->call( 'style', [ 'text' => $text ] );
	}

	public function status(): array {
		return $this->call( 'status' );
	}

	private function call( string $endpoint, ?array $body = null ): array {
		if ( $this->token === '' ) {
			throw $this->failure( '$wgDejaWikiToken is not set' );
		}
		$request = $this->requests->create( rtrim( $this->url, '/' ) . "/v1/$endpoint", [
			'method' => $body === null ? 'GET' : 'POST',
			'connectTimeout' => self::CONNECT_SECONDS,
			'timeout' => self::ANSWER_SECONDS,
			// The wiki's proxy is for the outside world, and must see neither drafts nor the token.
			'noProxy' => true,
		] + ( $body === null ? [] : [
			'postData' => json_encode( $body, JSON_UNESCAPED_UNICODE | JSON_INVALID_UTF8_SUBSTITUTE ),
		] ), __METHOD__ );
		$request->setHeader( 'Authorization', "Bearer $this->token" );
		$request->setHeader( 'Content-Type', 'application/json' );

		$status = $request->execute();
		$answer = json_decode( $request->getContent(), true );
		if ( $status->isOK() && is_array( $answer ) ) {
			return $answer;
		}
		// Another server at that address may send an error of another shape.
		$error = $answer['error'] ?? null;
		throw $this->failure(
			is_string( $error ) ? $error : 'No DejaWiki service answers at $wgDejaWikiServiceUrl',
			$status->hasMessage( 'http-timed-out' )
		);
	}

	private function failure( string $cause, bool $timedOut = false ): ServiceException {
		$this->logger->warning( 'The service gave no answer: {cause}', [ 'cause' => $cause ] );
		return new ServiceException( $cause, $timedOut );
	}
}
